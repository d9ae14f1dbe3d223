package org.janggi.branding.theme;

import com.formdev.flatlaf.FlatLaf;
import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.SwingUtilities;
import org.janggi.engine.settings.Settings;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.awt.Mnemonics;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.actions.Presenter;
import org.openide.windows.Mode;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The submenu that switches the theme of the running app and remembers it. */
@ActionID(category = "View", id = "org.janggi.branding.theme.ThemeMenu")
@ActionRegistration(displayName = "#theme", lazy = false)
@ActionReference(path = "Menu/View", position = 8000, separatorBefore = 7990)
@Messages({"theme=&Theme", "light=&Light", "dark=&Dark"})
public final class ThemeMenu extends AbstractAction implements Presenter.Menu {
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);

    /** Run from a shortcut instead of the menu, the action switches to the other theme. */
    @Override
    public void actionPerformed(ActionEvent event) {
        choose(FlatLaf.isLafDark() ? Theme.LIGHT : Theme.DARK);
    }

    @Override
    public JMenuItem getMenuPresenter() {
        JMenu menu = new JMenu();
        Mnemonics.setLocalizedText(menu, Bundle.theme());
        ButtonGroup group = new ButtonGroup();
        for (Theme theme : Theme.values()) {
            JMenuItem item = new JRadioButtonMenuItem();
            Mnemonics.setLocalizedText(item, theme == Theme.DARK ? Bundle.dark() : Bundle.light());
            item.setSelected(theme == Theme.storedIn(settings));
            item.addActionListener(event -> choose(theme));
            group.add(item);
            menu.add(item);
        }
        return menu;
    }

    private void choose(Theme theme) {
        theme.storeIn(settings);
        FlatLaf.setup(new JanggiLookAndFeel(theme));
        FlatLaf.updateUI();
        restyleHiddenWindows();
    }

    /** A closed window is in no frame, so Swing does not reach it. */
    private static void restyleHiddenWindows() {
        for (Mode mode : WindowManager.getDefault().getModes()) {
            for (TopComponent window : mode.getTopComponents()) {
                if (SwingUtilities.getWindowAncestor(window) == null) {
                    SwingUtilities.updateComponentTreeUI(window);
                }
            }
        }
    }
}
