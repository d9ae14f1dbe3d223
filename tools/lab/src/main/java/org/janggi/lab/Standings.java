package org.janggi.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.janggi.engine.analysis.Report;

/** A match so far, from the first program's side. Games may report from several threads. */
final class Standings {
    private static final double Z_95 = 1.96;

    private final List<Double> pairs = new ArrayList<>();
    private final Map<String, Integer> endings = new TreeMap<>();
    private final long[] nodes = new long[2];
    private final long[] millis = new long[2];
    private final long[] moves = new long[2];
    private final long[] slowest = new long[2];

    synchronized void addMove(int player, Report answer) {
        moves[player]++;
        nodes[player] += answer.nodes();
        millis[player] += answer.millis();
        slowest[player] = Math.max(slowest[player], answer.millis());
    }

    synchronized void addGame(double score, String ending) {
        endings.merge((score == 1 ? "won, " : score == 0 ? "lost, " : "drawn, ") + ending, 1, Integer::sum);
    }

    synchronized void addPair(double first, double second) {
        pairs.add((first + second) / 2);
    }

    synchronized List<Double> pairs() {
        return List.copyOf(pairs);
    }

    /**
     * The two games of an opening are not independent, so the interval is that of the pairs' mean. Its spread counts one
     * more pair at the far end, or a clean sweep would look certain.
     */
    synchronized String score() {
        double mean = pairs.stream().mapToDouble(pair -> pair).average().orElse(0.5);
        double squares = DoubleStream.concat(
                        pairs.stream().mapToDouble(pair -> pair), DoubleStream.of(mean < 0.5 ? 1 : 0))
                .map(pair -> (pair - mean) * (pair - mean))
                .sum();
        double margin = Z_95 * Math.sqrt(squares) / Math.max(1, pairs.size());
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
                "%s%n%s%nmean move: %.1f ms and %.1f ms%nslowest move: %d ms and %d ms",
                endings,
                speeds(),
                (double) millis[0] / Math.max(1, moves[0]),
                (double) millis[1] / Math.max(1, moves[1]),
                slowest[0],
                slowest[1]);
    }

    synchronized String speeds() {
        double first = nodes[0] * 1000.0 / Math.max(1, millis[0]);
        double second = nodes[1] * 1000.0 / Math.max(1, millis[1]);
        return String.format(
                Locale.ROOT, "nodes a second: %,.0f and %,.0f (%.2f times)", first, second, first / second);
    }
}
