package org.janggi.tactics.exercise;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.causes.Playout;
import org.janggi.tactics.causes.Tactic;
import org.janggi.tactics.causes.Tactics;
import org.janggi.tactics.review.Effort;

/**
 * For problems with one solution: any other move is wrong, and an engine shows why.
 *
 * @param replies the event thread
 */
public record RefutingJudge(Analyser analyser, Executor replies) implements Judge {
    /** A longer refutation keeps the solver waiting. */
    private static final int LONGEST = 3;

    @Override
    public Runnable weigh(GameState after, Consumer<Verdict> answer) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Thread thread = new Thread(
                () -> {
                    Verdict verdict = new Verdict.Wrong(refutation(after, cancelled::get), "");
                    replies.execute(() -> answer.accept(verdict));
                },
                "Janggi refutation");
        thread.setDaemon(true);
        thread.start();
        return () -> cancelled.set(true);
    }

    private List<Move> refutation(GameState after, BooleanSupplier cancelled) {
        if (after.outcome().isPresent()) {
            return List.of();
        }
        try (Analyser.Searcher searcher = analyser.open()) {
            List<Move> line = Playout.legalStart(
                    after,
                    searcher
                            .search(Effort.REVIEW.request(after, 1, List.of()), cancelled, partial -> {})
                            .lines()
                            .stream()
                            .findFirst()
                            .map(Line::moves)
                            .orElse(List.of()));
            return Tactics.find(after, line)
                    .map(Tactic::line)
                    .filter(shown -> shown.size() <= LONGEST)
                    .orElse(line.stream().limit(1).toList());
        } catch (IOException | RuntimeException failure) {
            // The move is wrong all the same.
            Logger.getLogger(RefutingJudge.class.getName()).log(Level.INFO, "The engine gave no refutation", failure);
            return List.of();
        }
    }
}
