package org.janggi.driver;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A way to pick nodes on the screen, which can describe itself in a failure message. */
public final class By {
    private final String description;
    private final Function<UiNode, Stream<UiNode>> search;

    private By(String description, Function<UiNode, Stream<UiNode>> search) {
        this.description = description;
        this.search = search;
    }

    public static By matching(String description, Predicate<UiNode> test) {
        return new By(description, root -> root.all().filter(test));
    }

    /** Components with this name. */
    public static By name(String name) {
        return matching("named " + name, node -> node.name().equals(name));
    }

    /** Nodes with exactly this text or accessible name. */
    public static By text(String text) {
        return matching(
                "reading \"" + text + "\"",
                node -> node.text().equals(text) || node.label().equals(text));
    }

    /** Nodes that have these words in their text or accessible name. */
    public static By containing(String words) {
        return matching(
                "containing \"" + words + "\"",
                node -> node.text().contains(words) || node.label().contains(words));
    }

    /** The nodes that the other picks too. */
    public By and(By other) {
        return new By(
                this + " and " + other,
                root -> search(root).filter(other.search(root).toList()::contains));
    }

    public By that(UiNode.State state) {
        return new By(this + " and " + state, root -> search(root).filter(node -> node.is(state)));
    }

    public By thatIsNot(UiNode.State state) {
        return new By(this + " and not " + state, root -> search(root).filter(node -> !node.is(state)));
    }

    /** Looks only at and below the nodes that the other picks. */
    public By in(By container) {
        return new By(
                this + " in what is " + container,
                root -> container.search(root).flatMap(search));
    }

    /** The accessible or real child with this index, from 0. */
    public By child(int index) {
        return new By(
                "child " + index + " of what is " + this,
                root -> search(root)
                        .flatMap(node -> node.children().stream().skip(index).limit(1)));
    }

    Stream<UiNode> search(UiNode root) {
        return search.apply(root);
    }

    @Override
    public String toString() {
        return description;
    }
}
