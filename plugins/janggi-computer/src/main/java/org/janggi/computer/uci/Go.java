package org.janggi.computer.uci;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.engine.SearchLimits;

/**
 * @param mate the longest that is asked for, or 0
 * @param waits whether the answer is held back until {@code stop}
 */
record Go(SearchLimits limits, long mate, boolean waits) {
    private static final Set<String> LIMITS = Set.of("depth", "nodes", "movetime", "mate");
    private static final Set<String> CLOCK = Set.of("wtime", "btime", "winc", "binc", "byoyomi", "movestogo");
    private static final Set<String> WAITS = Set.of("infinite", "ponder");

    private static final long LONGEST = 1L << 50;

    static Go parse(UciWords words, GameState state) {
        Map<String, Long> numbers = new HashMap<>();
        SearchLimits limits = SearchLimits.NONE;
        boolean onClock = false;
        boolean waits = false;
        while (words.hasNext()) {
            String word = words.next();
            if (CLOCK.contains(word)) {
                // A front end takes no answer for a loss, so where a number is missing the clock's other words must do.
                onClock = true;
                words.nextNumber().ifPresent(number -> numbers.put(word, bounded(number)));
            } else if (LIMITS.contains(word)) {
                long number = words.nextNumber().orElseGet(() -> UciWords.number(word, words.next()));
                numbers.put(word, bounded(number));
            } else if (word.equals("searchmoves")) {
                limits = limits.only(searchMoves(words, state));
            } else {
                waits |= WAITS.contains(word);
            }
        }
        if (onClock && !numbers.containsKey("movetime")) {
            limits = withClock(limits, numbers, state.sideToMove());
        }
        long depth = Math.min(numbers.getOrDefault("depth", LONGEST), 6 * numbers.getOrDefault("mate", LONGEST) + 4);
        return new Go(
                limits.depth((int) Math.max(1, Math.min(SearchLimits.DEEPEST, depth)))
                        .nodes(numbers.getOrDefault("nodes", Long.MAX_VALUE))
                        .millis(numbers.getOrDefault("movetime", Long.MAX_VALUE)),
                numbers.getOrDefault("mate", 0L),
                waits);
    }

    boolean endsByItself() {
        return !waits
                && (limits.depth() < SearchLimits.DEEPEST || limits.nodes() <= LONGEST || limits.millis() <= LONGEST);
    }

    private static long bounded(long number) {
        return Math.max(0, Math.min(LONGEST, number));
    }

    private static List<Move> searchMoves(UciWords words, GameState state) {
        List<Move> moves =
                words
                        .takeWhile(word -> !CLOCK.contains(word) && !LIMITS.contains(word) && !WAITS.contains(word))
                        .stream()
                        .flatMap(word -> UciWords.move(state, word).stream())
                        .toList();
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("searchmoves needs a move, such as b1c3");
        }
        if (state.outcome().isEmpty()
                && moves.stream().allMatch(move -> state.refusal(move).isPresent())) {
            throw new IllegalArgumentException("searchmoves has no legal move");
        }
        return moves;
    }

    /** Without the mover's time, the other side's is the best guess. */
    private static SearchLimits withClock(SearchLimits limits, Map<String, Long> numbers, Side mover) {
        boolean cho = mover == Side.CHO;
        long others = numbers.containsKey("byoyomi") ? 0 : numbers.getOrDefault(cho ? "btime" : "wtime", 0L);
        return limits.onClock(
                numbers.getOrDefault(cho ? "wtime" : "btime", others),
                numbers.getOrDefault(cho ? "winc" : "binc", 0L),
                numbers.getOrDefault("byoyomi", 0L),
                (int) Math.min(Integer.MAX_VALUE, numbers.getOrDefault("movestogo", 0L)));
    }
}
