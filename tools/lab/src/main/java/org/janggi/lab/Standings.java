package org.janggi.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A match so far, from the first program's side. Games may report from several threads. */
final class Standings {
    private static final double Z_95 = 1.96;

    private final List<Double> pairs = new ArrayList<>();
    private final Map<String, Integer> endings = new TreeMap<>();
    private final long[] nodes = new long[2];
    private final long[] millis = new long[2];
    private final long[] slowest = new long[2];

    synchronized void addMove(int player, Contestant.Answer answer) {
        nodes[player] += answer.nodes();
        millis[player] += answer.searchMillis();
        slowest[player] = Math.max(slowest[player], answer.millis());
    }

    synchronized void addGame(double score, String ending) {
        endings.merge((score == 1 ? "won, " : score == 0 ? "lost, " : "drawn, ") + ending, 1, Integer::sum);
    }

    synchronized void addPair(double first, double second) {
        pairs.add((first + second) / 2);
    }

    /** The two games of an opening are not independent, so the interval is that of the pairs' mean. */
    synchronized String score() {
        double mean = pairs.stream().mapToDouble(pair -> pair).average().orElse(0.5);
        double squares = pairs.stream()
                .mapToDouble(pair -> (pair - mean) * (pair - mean))
                .sum();
        double margin = Z_95 * Math.sqrt(squares / Math.max(1, pairs.size() - 1) / pairs.size());
        return String.format(
                Locale.ROOT,
                "%d games: %.1f%% (95%%: %.1f to %.1f)",
                2 * pairs.size(),
                100 * mean,
                100 * Math.max(0, mean - margin),
                100 * Math.min(1, mean + margin));
    }

    synchronized String details() {
        return String.format(
                Locale.ROOT,
                "%s%nnodes a second: %,d and %,d; slowest move: %d ms and %d ms",
                endings,
                nodes[0] * 1000 / Math.max(1, millis[0]),
                nodes[1] * 1000 / Math.max(1, millis[1]),
                slowest[0],
                slowest[1]);
    }
}
