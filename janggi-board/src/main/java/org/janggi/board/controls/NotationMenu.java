package org.janggi.board.controls;

import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import org.janggi.engine.settings.Settings;
import org.janggi.engine.text.Notation;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;
import org.openide.util.actions.Presenter;

/** View > Notation. */
@ActionID(category = "View", id = "org.janggi.board.NotationMenu")
@ActionRegistration(displayName = "#notation", lazy = false)
@ActionReference(path = "Menu/View", position = 250)
@Messages("notation=Notation")
public final class NotationMenu extends AbstractAction implements Presenter.Menu {
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);

    public NotationMenu() {
        super(Bundle.notation());
    }

    /** Called on its own, as by a shortcut, it goes on to the next notation. */
    @Override
    public void actionPerformed(ActionEvent event) {
        List<Notation> all = List.of(Notation.values());
        all.get((all.indexOf(Notation.chosenIn(settings)) + 1) % all.size()).chooseIn(settings);
    }

    @Override
    public JMenuItem getMenuPresenter() {
        JMenu menu = new JMenu(Bundle.notation());
        ButtonGroup group = new ButtonGroup();
        for (Notation notation : Notation.values()) {
            JMenuItem item = new JRadioButtonMenuItem(notation.title());
            Runnable showChoice = () -> item.setSelected(notation == Notation.chosenIn(settings));
            item.addActionListener(event -> notation.chooseIn(settings));
            settings.watch(() -> Mutex.EVENT.readAccess(showChoice));
            group.add(menu.add(item));
            showChoice.run();
        }
        return menu;
    }
}
