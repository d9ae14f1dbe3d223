package org.janggi.ui.actions;

import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.openide.awt.DynamicMenuContent;
import org.openide.awt.Mnemonics;
import org.openide.util.actions.Presenter;

/** Menu items that are made afresh each time their menu opens. */
public abstract class ChangingMenu extends AbstractAction implements Presenter.Menu {
    protected abstract List<JMenuItem> items();

    /** A submenu, which is disabled while it has nothing to offer. */
    protected static List<JMenuItem> submenu(String name, List<JMenuItem> items) {
        JMenu menu = new JMenu();
        Mnemonics.setLocalizedText(menu, name);
        items.forEach(menu::add);
        menu.setEnabled(!items.isEmpty());
        return List.of(menu);
    }

    @Override
    public final JMenuItem getMenuPresenter() {
        return new Content();
    }

    @Override
    public final void actionPerformed(ActionEvent event) {
        // Only the items act.
    }

    private final class Content extends JMenuItem implements DynamicMenuContent {
        @Override
        public JComponent[] getMenuPresenters() {
            return items().toArray(JComponent[]::new);
        }

        @Override
        public JComponent[] synchMenuPresenters(JComponent[] shown) {
            return getMenuPresenters();
        }
    }
}
