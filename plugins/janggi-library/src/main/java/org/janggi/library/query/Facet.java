package org.janggi.library.query;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * One column of the catalogue: its distinct values in order, and each game's rank among them. A filter then tests each
 * value once, and a sort only counts. A column such as the players' names has a value for each side.
 */
@SuppressWarnings("EnumOrdinal") // Arrays are indexed by side, for speed.
final class Facet<T extends Comparable<? super T>> {
    @FunctionalInterface
    interface Detail<D> {
        @Nullable
        D of(Details game);
    }

    @FunctionalInterface
    interface SideDetail<D> {
        @Nullable
        D of(Details game, Side side);
    }

    private final List<T> values;
    /** By side, then by game. A game with no value ranks after all others. */
    private final int[][] ranks;

    private <D> Facet(
            List<GameEntry> entries, List<Side> sides, SideDetail<D> detail, Function<D, Optional<T>> meaning) {
        Map<D, Integer> numbers = new LinkedHashMap<>();
        ranks = new int[sides.size()][entries.size()];
        for (Side side : sides) {
            for (GameEntry entry : entries) {
                D found = detail.of(entry.details(), side);
                ranks[side.ordinal()][entry.id()] =
                        found == null ? -1 : numbers.computeIfAbsent(found, unseen -> numbers.size());
            }
        }
        List<Optional<T>> meanings = numbers.keySet().stream().map(meaning).toList();
        values = meanings.stream().flatMap(Optional::stream).distinct().sorted().toList();
        int[] rankOfNumber = meanings.stream()
                .mapToInt(value -> value.map(known -> Collections.binarySearch(values, known))
                        .orElse(values.size()))
                .toArray();
        for (int[] ofSide : ranks) {
            Arrays.setAll(ofSide, id -> ofSide[id] < 0 ? values.size() : rankOfNumber[ofSide[id]]);
        }
    }

    /** @param meaning what a game's detail is compared by, if it is known */
    static <D, T extends Comparable<? super T>> Facet<T> of(
            List<GameEntry> entries, Detail<D> detail, Function<D, Optional<T>> meaning) {
        return new Facet<>(entries, List.of(Side.CHO), (details, side) -> detail.of(details), meaning);
    }

    static <D, T extends Comparable<? super T>> Facet<T> bySide(
            List<GameEntry> entries, SideDetail<D> detail, Function<D, Optional<T>> meaning) {
        return new Facet<>(entries, List.of(Side.values()), detail, meaning);
    }

    List<T> values() {
        return values;
    }

    /** Each game's place in {@link #values}, or their number if it has none. Not a copy. */
    int[] ranks(Side side) {
        return ranks[side.ordinal() % ranks.length];
    }

    /** Which games pass. One with no value fails. */
    Selection where(Side side, Predicate<T> test) {
        boolean[] passes = new boolean[values.size() + 1];
        for (int rank = 0; rank < values.size(); rank++) {
            passes[rank] = test.test(values.get(rank));
        }
        int[] ofSide = ranks(side);
        boolean[] chosen = new boolean[ofSide.length];
        for (int id = 0; id < chosen.length; id++) {
            chosen[id] = passes[ofSide[id]];
        }
        return new Selection(chosen);
    }

    /** A stable sort, with unknown values last in both directions. */
    int[] sort(Side side, int[] ids, boolean descending) {
        int[] ofSide = ranks(side);
        int[] starts = new int[values.size() + 2];
        for (int id : ids) {
            starts[place(ofSide[id], descending) + 1]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        int[] sorted = new int[ids.length];
        for (int id : ids) {
            sorted[starts[place(ofSide[id], descending)]++] = id;
        }
        return sorted;
    }

    private int place(int rank, boolean descending) {
        return descending && rank < values.size() ? values.size() - 1 - rank : rank;
    }
}
