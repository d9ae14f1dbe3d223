package org.janggi.shell.docking;

import java.util.List;

/**
 * Panes above one another, beside the board.
 *
 * @param share its width, as a part of the main window's
 */
record Column(Edge edge, double share, List<Pane> panes) {
    static final double USUAL_SHARE = 0.225;

    Column {
        panes = panes.stream().filter(pane -> !pane.tabs().isEmpty()).toList();
    }

    List<String> windows() {
        return panes.stream().flatMap(pane -> pane.tabs().stream()).toList();
    }

    Column with(List<Pane> others) {
        return new Column(edge, share, others);
    }
}
