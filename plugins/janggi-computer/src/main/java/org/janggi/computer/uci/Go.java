package org.janggi.computer.uci;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;

/** @param waits whether the answer is held back until {@code stop} */
record Go(SearchLimits limits, boolean waits) {
    private static final Set<String> NUMBERS =
            Set.of("depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "byoyomi", "movestogo");
    private static final Set<String> CLOCK = Set.of("wtime", "btime", "winc", "binc", "byoyomi", "movestogo");
    private static final Set<String> WAITS = Set.of("infinite", "ponder");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d*)?");
    /** Of a fixed time for a move, so much is left for the answer to arrive. */
    private static final int ANSWER_MILLIS = 1;

    private static final long LONGEST = 1L << 50;

    static Go parse(UciWords words, GameState state) {
        Map<String, Long> numbers = new HashMap<>();
        SearchLimits limits = SearchLimits.NONE;
        boolean waits = false;
        while (words.hasNext()) {
            String word = words.next();
            if (CLOCK.contains(word) && !words.nextIs(NUMBER)) {
                // A front end takes no answer for a loss, so the clock's other words must do.
                numbers.putIfAbsent("movestogo", 0L);
            } else if (NUMBERS.contains(word)) {
                long number = words.nextIs(NUMBER)
                        ? (long) Double.parseDouble(words.next())
                        : UciWords.number(word, words.next());
                numbers.put(word, Math.max(0, Math.min(LONGEST, number)));
            } else if (word.equals("searchmoves")) {
                List<Move> only = words.takeWhile(next -> !NUMBERS.contains(next) && !WAITS.contains(next)).stream()
                        .flatMap(next -> UciWords.move(state, next).stream())
                        .toList();
                if (only.isEmpty()) {
                    throw new IllegalArgumentException("searchmoves needs a move, such as b1c3");
                }
                limits = limits.only(only);
            } else {
                waits |= WAITS.contains(word);
            }
        }
        boolean cho = state.sideToMove() == Side.CHO;
        if (!numbers.containsKey("movetime") && CLOCK.stream().anyMatch(numbers::containsKey)) {
            // Any word of a clock asks for an answer in time. Without the mover's time, the other side's is the best
            // guess.
            long others = numbers.containsKey("byoyomi") ? 0 : numbers.getOrDefault(cho ? "btime" : "wtime", 0L);
            limits = limits.onClock(
                    numbers.getOrDefault(cho ? "wtime" : "btime", others),
                    numbers.getOrDefault(cho ? "winc" : "binc", 0L),
                    numbers.getOrDefault("byoyomi", 0L),
                    (int) Math.min(Integer.MAX_VALUE, numbers.getOrDefault("movestogo", 0L)));
        }
        long depth = Math.min(numbers.getOrDefault("depth", LONGEST), 6 * numbers.getOrDefault("mate", LONGEST) + 4);
        return new Go(
                limits.depth((int) Math.max(1, Math.min(SearchLimits.DEEPEST, depth)))
                        .nodes(numbers.getOrDefault("nodes", Long.MAX_VALUE))
                        .millis(numbers.getOrDefault("movetime", Long.MAX_VALUE) - ANSWER_MILLIS),
                waits);
    }

    boolean endsByItself() {
        return !waits
                && (limits.depth() < SearchLimits.DEEPEST || limits.nodes() <= LONGEST || limits.millis() <= LONGEST);
    }
}
