package org.janggi.tactics.review;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;

/** Lines and scores as the player reads them. */
public final class LineText {
    private LineText() {}

    /** As many of the first moves as are legal in a row, up to a limit. */
    public static List<Move> playable(GameState from, List<Move> moves, int most) {
        GameState state = from;
        int count = 0;
        while (count < Math.min(most, moves.size())
                && state.refusal(moves.get(count)).isEmpty()) {
            state = state.play(moves.get(count++));
        }
        return List.copyOf(moves.subList(0, count));
    }

    /** The move that led to a state, with no space in it at which a row could break. */
    public static String move(GameState after, Notation notation) {
        return notation.format(after).replace(' ', '\u00a0');
    }

    public static String moves(GameState from, List<Move> moves, Notation notation) {
        return moves(from, moves, notation::format);
    }

    public static String moves(GameState from, List<Move> moves, Function<GameState, String> format) {
        StringJoiner text = new StringJoiner(", ");
        GameState state = from;
        for (Move move : moves) {
            state = state.play(move);
            text.add(format.apply(state));
        }
        return text.toString();
    }

    /** Such as {@code +0.35}, {@code #3} for a mate, or {@code +∞} for a certain win by another rule. */
    public static String score(Score forCho) {
        boolean behind = forCho.value() < 0;
        if (forCho.mateIn().isPresent()) {
            return (behind ? "#−" : "#") + Math.abs(forCho.mateIn().getAsInt());
        }
        String size = forCho.isDecisive() ? "∞" : String.format(Locale.ROOT, "%.2f", Math.abs(forCho.value()) / 100.0);
        return (behind ? "−" : "+") + size;
    }

    public static Score forCho(Score score, Side whose) {
        return whose == Side.CHO ? score : score.negated();
    }
}
