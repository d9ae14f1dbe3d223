package org.janggi.files.list;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.Action;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Opens the next or the previous game of the list that can be read. */
@Messages({"nextGame=&Next game", "previousGame=Pre&vious game"})
public final class StepAction extends AbstractAction {
    private final GameList list = Lookup.getDefault().lookup(GameList.class);
    private final int step;

    private StepAction(String name, int step) {
        super(name);
        this.step = step;
        list.watch(() -> setEnabled(list.neighbour(step).isPresent()));
    }

    @ActionID(category = "File", id = "org.janggi.files.PreviousGame")
    @ActionRegistration(displayName = "#previousGame", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/File", position = 1100, separatorBefore = 1000),
        @ActionReference(path = "Shortcuts", name = "A-PAGE_UP")
    })
    public static Action previous() {
        return new StepAction(Bundle.previousGame(), -1);
    }

    @ActionID(category = "File", id = "org.janggi.files.NextGame")
    @ActionRegistration(displayName = "#nextGame", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/File", position = 1200),
        @ActionReference(path = "Shortcuts", name = "A-PAGE_DOWN")
    })
    public static Action next() {
        return new StepAction(Bundle.nextGame(), 1);
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        list.neighbour(step).ifPresent(list::choose);
    }
}
