package org.janggi.shell.docking;

import java.util.List;
import java.util.stream.Stream;

/**
 * Windows that share a row of tabs, by their ids.
 *
 * @param weight its height, relative to the other panes of its column
 * @param front the tab that was chosen last
 */
record Pane(double weight, List<String> tabs, String front) {
    Pane {
        tabs = List.copyOf(tabs);
    }

    static Pane of(double weight, List<String> tabs) {
        return new Pane(weight, tabs, tabs.isEmpty() ? "" : tabs.get(0));
    }

    Pane with(String id) {
        return new Pane(weight, Stream.concat(tabs.stream(), Stream.of(id)).toList(), front);
    }

    Pane without(String id) {
        List<String> others = tabs.stream().filter(tab -> !tab.equals(id)).toList();
        return front.equals(id) ? of(weight, others) : new Pane(weight, others, front);
    }

    Pane weighing(double other) {
        return new Pane(other, tabs, front);
    }
}
