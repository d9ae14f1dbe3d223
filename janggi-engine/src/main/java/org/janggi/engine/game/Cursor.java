package org.janggi.engine.game;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A place in a game's tree: for each move from the start, which of the alternatives was taken. 0 is the main line. */
public final class Cursor {
    public static final Cursor START = new Cursor(new int[0]);

    private final int[] choices;

    private Cursor(int[] choices) {
        this.choices = choices;
    }

    /** The place after so many moves of the main line. */
    public static Cursor mainLine(int moves) {
        return new Cursor(new int[moves]);
    }

    /** The number of moves from the start. */
    public int depth() {
        return choices.length;
    }

    /** The alternative taken at a move, counted from 0. */
    public int choice(int move) {
        return choices[move];
    }

    public boolean isOnMainLine() {
        return Arrays.stream(choices).allMatch(choice -> choice == 0);
    }

    /** One move earlier; the start stays the start. */
    public Cursor parent() {
        return at(Math.max(0, depth() - 1));
    }

    public Cursor child(int choice) {
        int[] longer = Arrays.copyOf(choices, depth() + 1);
        longer[depth()] = choice;
        return new Cursor(longer);
    }

    /** The first move of the innermost variation that this place is in; on the main line, the start. */
    public Cursor branch() {
        int depth = depth();
        while (depth > 0 && choices[depth - 1] == 0) {
            depth--;
        }
        return at(depth);
    }

    /** The place at another depth of this line, going on by first choices. */
    public Cursor at(int depth) {
        return new Cursor(Arrays.copyOf(choices, depth));
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Cursor other && Arrays.equals(choices, other.choices);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(choices);
    }

    @Override
    public String toString() {
        return Arrays.toString(choices);
    }
}
