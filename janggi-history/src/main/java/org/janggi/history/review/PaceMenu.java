package org.janggi.history.review;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import org.janggi.engine.settings.Settings;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.actions.Presenter;

@ActionID(category = "Review", id = "org.janggi.history.PaceMenu")
@ActionRegistration(displayName = "#pace", lazy = false)
@ActionReference(path = ReviewActions.MENU, position = 2200)
@Messages({"pace=Speed of auto-play", "# {0} - seconds", "secondsAMove={0} s a move"})
public final class PaceMenu extends AbstractAction implements Presenter.Menu, Presenter.Popup {
    @Override
    public JMenuItem getMenuPresenter() {
        Settings settings = Lookup.getDefault().lookup(Settings.class);
        JMenu menu = new JMenu(Bundle.pace());
        ButtonGroup group = new ButtonGroup();
        for (AutoPlayPace pace : AutoPlayPace.values()) {
            JMenuItem item = new JRadioButtonMenuItem(
                    Bundle.secondsAMove(pace.millis() / 1000.0), pace == AutoPlayPace.chosenIn(settings));
            item.addActionListener(event -> pace.chooseIn(settings));
            group.add(item);
            menu.add(item);
        }
        return menu;
    }

    /** A move's own menu leaves it out. */
    @Override
    public JMenuItem getPopupPresenter() {
        JMenuItem none = new JMenuItem();
        none.setVisible(false);
        return none;
    }

    @Override
    public void actionPerformed(ActionEvent event) {}
}
