package org.janggi.computer.engines;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.engine.SearchLimits;
import org.jspecify.annotations.Nullable;

/** What an engine has said in one search, as far as it holds under our rules. */
final class UciInfo {
    private static final int HIGHEST_ESTIMATE = 15_000;

    private final UciRequest request;
    private final double scale;
    private final List<Move> allowed;
    private final Map<Long, Line> ranked = new TreeMap<>();
    private final Map<Move, Line> latest = new HashMap<>();
    private int depth;
    private long nodes;

    /** @param scale what one of the engine's centipawns is as a {@link Score} */
    UciInfo(UciRequest request, double scale) {
        this.scale = scale;
        this.request = request;
        allowed = request.allowed();
    }

    /** @return whether the {@code info} line brought a variation */
    boolean handle(List<String> info) {
        List<String> words = info.contains("string") ? info.subList(0, info.indexOf("string")) : info;
        nodes = Numbers.within(after(words, "nodes"), 0, Long.MAX_VALUE, nodes);
        long rank = Numbers.within(after(words, "multipv"), 1, Long.MAX_VALUE, 1);
        boolean bound = words.contains("lowerbound") || words.contains("upperbound");
        if (!words.contains("pv")
                || rank > allowed.size()
                || allowedMove(after(words, "pv")).isEmpty()) {
            return false;
        }
        Line line = line(words);
        if (line == null) {
            return false;
        }
        latest.put(line.move(), line);
        if (bound && ranked.containsKey(rank)) {
            return false;
        }
        Line displaced = ranked.remove(rank);
        if (displaced != null) {
            // A search may stop before it tells the other ranks again, so a move that climbs changes places.
            ranked.replaceAll((other, told) -> told.move().equals(line.move()) ? displaced : told);
        }
        ranked.put(rank, line);
        if (rank == 1) {
            depth = (int) Numbers.within(after(words, "depth"), 0, 999, depth);
        }
        return true;
    }

    boolean isPastLimits() {
        return depth > request.depth() || nodes > request.nodes();
    }

    Optional<Move> allowedMove(String word) {
        return move(request.state(), word).filter(allowed::contains);
    }

    Report report(long millis) {
        return report(Stream.empty(), millis);
    }

    /** The engine's choice comes first, even if it ranked another move higher or gave no line for it. */
    Report report(Move best, long millis) {
        Score top = ranked.values().stream().findFirst().map(Line::score).orElse(new Score(0));
        Line first = ranked.values().stream()
                .filter(line -> line.move().equals(best))
                .findFirst()
                .orElse(latest.getOrDefault(best, new Line(top, List.of(best))));
        return report(Stream.of(first), millis);
    }

    private Report report(Stream<Line> first, long millis) {
        Map<Move, Line> distinct = new LinkedHashMap<>();
        Stream.concat(first, ranked.values().stream()).forEach(line -> distinct.putIfAbsent(line.move(), line));
        return new Report(
                depth,
                nodes,
                millis,
                distinct.values().stream()
                        .limit(Math.max(1, request.limits().lines()))
                        .toList());
    }

    /** The variation up to its first move that our rules refuse, or null without a score. */
    private @Nullable Line line(List<String> words) {
        GameState end = request.state();
        List<Move> moves = new ArrayList<>();
        for (String word : words.subList(words.indexOf("pv") + 1, words.size())) {
            Move move = move(end, word).orElse(null);
            if (move == null
                    || moves.size() == SearchLimits.DEEPEST
                    || end.refusal(move).isPresent()) {
                break;
            }
            moves.add(move);
            end = end.play(move);
        }
        long mate = Numbers.within(after(words, "mate"), -400, 400, Long.MAX_VALUE);
        if (mate != Long.MAX_VALUE) {
            // Some engines call a win by the count a mate.
            boolean byRule = end.outcome().isPresent() && end.rules().countsPoints() && !end.inCheck();
            int win = Score.WIN - moves.size();
            return new Line(byRule ? new Score(mate > 0 ? win : -win) : Score.ofMate((int) mate), moves);
        }
        long most = (long) (HIGHEST_ESTIMATE / scale);
        long estimate = Numbers.within(after(words, "cp"), -most, most, Long.MAX_VALUE);
        return estimate == Long.MAX_VALUE ? null : new Line(new Score((int) (estimate * scale)), moves);
    }

    private static Optional<Move> move(GameState state, String word) {
        return word.equals("pass") ? Optional.of(state.pass()) : Move.parse(word);
    }

    /** The word after a keyword, or nothing. */
    static String after(List<String> words, String keyword) {
        int next = words.indexOf(keyword) + 1;
        return next == 0 || next == words.size() ? "" : words.get(next);
    }
}
