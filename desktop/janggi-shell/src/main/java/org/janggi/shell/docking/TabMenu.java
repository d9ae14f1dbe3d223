package org.janggi.shell.docking;

import javax.swing.JPopupMenu;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** The context menu of a tab. */
@Messages({"moveLeft=Move to the left", "moveRight=Move to the right", "undock=Float", "dock=Dock", "close=Close"})
public final class TabMenu {
    private TabMenu() {}

    public static JPopupMenu of(TopComponent window) {
        JPopupMenu menu = new JPopupMenu();
        DockingService.find().filter(docking -> !docking.idOf(window).isEmpty()).ifPresent(docking -> {
            String id = docking.idOf(window);
            boolean floats = docking.layout().floating().containsKey(id);
            Edge edge = docking.layout().columnOf(id).map(PaneColumn::edge).orElse(Edge.RIGHT);
            menu.add(floats ? Bundle.dock() : Bundle.undock()).addActionListener(event -> docking.toggleFloating(id));
            if (floats || edge == Edge.RIGHT) {
                menu.add(Bundle.moveLeft()).addActionListener(event -> docking.moveTo(id, Edge.LEFT));
            }
            if (floats || edge == Edge.LEFT) {
                menu.add(Bundle.moveRight()).addActionListener(event -> docking.moveTo(id, Edge.RIGHT));
            }
            menu.addSeparator();
        });
        menu.add(Bundle.close()).addActionListener(event -> window.close());
        return menu;
    }
}
