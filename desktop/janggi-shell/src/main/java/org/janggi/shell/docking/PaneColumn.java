package org.janggi.shell.docking;

import java.util.List;

/**
 * Panes above one another, beside the board.
 *
 * @param share its width, as a part of the main window's
 */
record PaneColumn(Edge edge, double share, List<Pane> panes) {
    static final double USUAL_SHARE = 0.225;

    PaneColumn {
        panes = panes.stream().filter(pane -> !pane.tabs().isEmpty()).toList();
    }

    List<String> windows() {
        return panes.stream().flatMap(pane -> pane.tabs().stream()).toList();
    }

    PaneColumn with(List<Pane> others) {
        return new PaneColumn(edge, share, others);
    }
}
