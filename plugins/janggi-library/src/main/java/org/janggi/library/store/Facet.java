package org.janggi.library.store;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One column of the catalogue: its distinct values in order, and each game's rank among them. A filter then tests each
 * value once, and a sort only counts.
 */
final class Facet<T extends Comparable<T>> {
    private final List<T> values;
    /** A game with no value ranks after all others. */
    private final int[] ranks;

    /** @param meaning what a game's detail is compared by, if it is known */
    <D> Facet(List<GameEntry> entries, Function<Details, D> detail, Function<D, Optional<T>> meaning) {
        Map<D, Optional<T>> meanings = new HashMap<>();
        entries.forEach(entry -> meanings.computeIfAbsent(detail.apply(entry.details()), meaning));
        values = meanings.values().stream()
                .flatMap(Optional::stream)
                .distinct()
                .sorted()
                .toList();
        Map<D, Integer> rankOf = new HashMap<>();
        meanings.forEach((key, value) -> rankOf.put(
                key, value.map(known -> Collections.binarySearch(values, known)).orElse(values.size())));
        ranks = entries.stream()
                .mapToInt(entry -> rankOf.getOrDefault(detail.apply(entry.details()), values.size()))
                .toArray();
    }

    /** Which games pass, by their ids. One with no value fails. */
    Selection where(Predicate<T> test) {
        boolean[] passes = new boolean[values.size() + 1];
        for (int rank = 0; rank < values.size(); rank++) {
            passes[rank] = test.test(values.get(rank));
        }
        boolean[] chosen = new boolean[ranks.length];
        for (int id = 0; id < chosen.length; id++) {
            chosen[id] = passes[ranks[id]];
        }
        return new Selection(chosen);
    }

    /** A stable sort, with unknown values last in both directions. */
    int[] sort(int[] ids, boolean descending) {
        int[] starts = new int[values.size() + 2];
        for (int id : ids) {
            starts[place(id, descending) + 1]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        int[] sorted = new int[ids.length];
        for (int id : ids) {
            sorted[starts[place(id, descending)]++] = id;
        }
        return sorted;
    }

    private int place(int id, boolean descending) {
        int rank = ranks[id];
        return descending && rank < values.size() ? values.size() - 1 - rank : rank;
    }
}
