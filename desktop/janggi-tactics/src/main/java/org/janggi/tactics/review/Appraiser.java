package org.janggi.tactics.review;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.openide.util.NbBundle.Messages;

/** Asks an engine what moves are worth. */
@Messages({"# {0} - a move's number", "noAnswer=The engine gave no answer for move {0}."})
public record Appraiser(Searcher searcher, Effort effort, BooleanSupplier cancelled) {
    private static final int LONGEST_LINE = 6;

    /**
     * Goes from the last move to the first, so that the engine already knows what each move led to.
     *
     * @param progress hears how many moves are done
     * @return no moves, if cancelled
     */
    public Review review(Game game, IntConsumer progress) throws IOException {
        Deque<Appraisal> done = new ArrayDeque<>();
        List<GameState> states = Lines.mainLine(game);
        for (int index = states.size() - 1; index >= 0 && !cancelled.getAsBoolean(); index--) {
            done.addFirst(appraise(states.get(index)));
            progress.accept(done.size());
        }
        return new Review(cancelled.getAsBoolean() ? List.of() : List.copyOf(done));
    }

    /** Searches the move from the same position and as deeply as the best one, since only then do their scores compare. */
    public Appraisal appraise(GameState after) throws IOException {
        GameState before = Objects.requireNonNull(after.previous());
        Move move = Objects.requireNonNull(after.lastMove());
        Report all = search(before, effort, List.of());
        Line best = all.lines().get(0);
        Line played = best.move().equals(move)
                ? best
                : search(before, effort.atMostDepth(all.depth()), List.of(move))
                        .lines()
                        .get(0);
        Line better = played.score().value() >= best.score().value() ? played : best;
        List<Move> replies = played.moves().subList(1, played.moves().size());
        if (replies.isEmpty() && !better.equals(played) && after.outcome().isEmpty()) {
            replies = search(after, effort.atMostDepth(all.depth() - 1), List.of())
                    .lines()
                    .get(0)
                    .moves();
        }
        return new Appraisal(
                after,
                played.score(),
                new Line(better.score(), LineText.playable(before, better.moves(), LONGEST_LINE)),
                LineText.playable(after, replies, LONGEST_LINE));
    }

    private Report search(GameState state, Effort limits, List<Move> only) throws IOException {
        Report report = searcher.search(limits.request(state, 1, only), cancelled, partial -> {});
        if (report.lines().isEmpty()) {
            throw new IOException(Bundle.noAnswer(state.moveCount() + 1));
        }
        return report;
    }
}
