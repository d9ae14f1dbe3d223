package org.janggi.library.store;

import java.util.List;
import java.util.function.Predicate;

/** Some of a catalogue's games, as a flag for each id. Its loops have no branch that depends on the games. */
final class Selection {
    private final boolean[] chosen;

    /** Takes over the array. */
    Selection(boolean[] chosen) {
        this.chosen = chosen;
    }

    static Selection of(List<GameEntry> entries, Predicate<GameEntry> test) {
        boolean[] chosen = new boolean[entries.size()];
        entries.forEach(entry -> chosen[entry.id()] = test.test(entry));
        return new Selection(chosen);
    }

    boolean contains(int id) {
        return chosen[id];
    }

    int count() {
        int count = 0;
        for (boolean flag : chosen) {
            count += flag ? 1 : 0;
        }
        return count;
    }

    Selection and(Selection other) {
        boolean[] both = chosen.clone();
        for (int id = 0; id < both.length; id++) {
            both[id] &= other.chosen[id];
        }
        return new Selection(both);
    }

    Selection or(Selection other) {
        boolean[] either = chosen.clone();
        for (int id = 0; id < either.length; id++) {
            either[id] |= other.chosen[id];
        }
        return new Selection(either);
    }

    /** The chosen ids, given an order of all ids. */
    int[] inOrderOf(int[] order) {
        int[] ids = new int[count()];
        for (int next = 0, found = 0; found < ids.length; next++) {
            ids[found] = order[next];
            found += chosen[order[next]] ? 1 : 0;
        }
        return ids;
    }
}
