package org.janggi.board.access;

import java.awt.Component;
import java.awt.Container;
import java.util.Comparator;
import java.util.List;
import javax.swing.LayoutFocusTraversalPolicy;
import javax.swing.SwingUtilities;

/** Tab goes through the parts of a view in a given order, and within each part as it is laid out. */
public final class TabOrder extends LayoutFocusTraversalPolicy {
    private TabOrder(List<Component> parts) {
        setComparator(Comparator.<Component>comparingInt(component -> rank(parts, component))
                .thenComparing(getComparator()));
    }

    public static void set(Container view, Component... parts) {
        view.setFocusTraversalPolicyProvider(true);
        view.setFocusTraversalPolicy(new TabOrder(List.of(parts)));
    }

    private static int rank(List<Component> parts, Component component) {
        return (int) parts.stream()
                .takeWhile(part -> !SwingUtilities.isDescendingFrom(component, part))
                .count();
    }
}
