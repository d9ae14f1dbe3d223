package org.janggi.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Session;
import org.janggi.engine.table.TableSession;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.Puzzle;
import org.janggi.tactics.review.Review;
import org.janggi.tactics.review.ReviewNotes;
import org.junit.jupiter.api.Test;

class CoachingTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Session session = new TableSession(events::add, () -> 0);
    private final Game game = Games.game(Games.BLUNDERS);
    private final Origin origin = () -> "one.pgn";

    @Test
    void aReviewWaitsForItsGameAndKeepsTheEditsMadeMeanwhile() throws InterruptedException {
        ReviewService reviewer = start(Games::engine);
        session.annotate(Notes.NONE.withComments(List.of("mine")));
        session.open(() -> "other.pgn", Games.game(Games.BLUNDERS));
        runUntil(() -> !reviewer.isRunning());
        assertThat(session.snapshot().study().orElseThrow().isModified()).isFalse();
        assertThat(reviewer.waitingFor()).contains("one.pgn");

        session.open(origin, game);
        assertThat(ReviewNotes.read(session.snapshot().game()).moves()).hasSize(6);
        session.send(Command.UNDO);
        assertThat(ReviewNotes.read(session.snapshot().game()).moves()).isEmpty();
        assertThat(session.snapshot().game().root().notes().comments()).containsExactly("mine");
    }

    @Test
    void aFailingEngineIsReportedAndTheGameStays() throws InterruptedException {
        ReviewService reviewer = start(() -> {
            throw new IOException("It crashed.");
        });
        runUntil(() -> !reviewer.isRunning());

        assertThat(reviewer.failure()).isEqualTo("It crashed.");
        assertThat(session.snapshot().game()).isSameAs(game);
    }

    @Test
    void anAnswerThatComesAfterCancelIsDropped() throws InterruptedException {
        ReviewService reviewer = start(Games::engine);
        for (int progress = 0; progress < 6; progress++) {
            events.poll(1, TimeUnit.MINUTES).run();
        }
        Runnable answer = events.poll(1, TimeUnit.MINUTES);
        reviewer.cancel();
        answer.run();

        assertThat(session.snapshot().game()).isSameAs(game);
    }

    @Test
    void triesAreJudgedAndNeverReachTheGame() throws Exception {
        Review review = Games.review(game);
        Game reviewed = ReviewNotes.write(game, review);
        session.open(origin, reviewed);
        Retry retry = new Retry(
                session,
                review.moves().subList(2, 4),
                (after, answer, failure) -> AnalysisTask.start(
                        Games::engine,
                        (searcher, stop) -> new Appraiser(searcher, Games.SHALLOW, stop).appraise(after),
                        events::add,
                        answer,
                        failure),
                () -> {});
        retry.pose();
        session.watch(snapshot -> Optional.of(snapshot).filter(Puzzle::isOnView).ifPresent(puzzle -> retry.follow()));
        assertThat(session.snapshot().game().end().moveCount()).isEqualTo(2);

        assertThat(attempt(retry, "a1a7")).isEqualTo(Retry.Phase.REPEATED);
        retry.hint();
        Move best = review.moves().get(2).best().move();
        assertThat(retry.shapes()).containsExactly(new Shape(best.from(), best.from(), Shape.Tint.GREEN));
        assertThat(attempt(retry, "a1a6")).isEqualTo(Retry.Phase.WRONG);
        assertThat(retry.refused().orElseThrow().replies())
                .startsWith(Games.moves("a7a6").get(0));
        assertThat(session.snapshot().game().end().moveCount()).isEqualTo(2);
        Move second = Games.engine()
                .search(Games.SHALLOW.request(session.snapshot().state(), 2, List.of()), () -> false, report -> {})
                .lines()
                .stream()
                .map(Line::move)
                .filter(move -> !move.equals(review.moves().get(2).best().move()))
                .findFirst()
                .orElseThrow();
        assertThat(attempt(retry, second.toString())).isEqualTo(Retry.Phase.SOLVED);

        retry.next();
        retry.showAnswer();
        assertThat(session.snapshot().state().lastMove()).hasToString("a10a7");
        retry.next();
        assertThat(session.snapshot().game()).isSameAs(reviewed);
        assertThat(session.snapshot().unsaved()).isEmpty();
    }

    private Retry.Phase attempt(Retry retry, String move) throws InterruptedException {
        assertThat(session.play(Games.moves(move).get(0))).isEmpty();
        runUntil(() -> retry.phase() != Retry.Phase.JUDGING);
        return retry.phase();
    }

    private ReviewService start(AnalysisTask.Source engine) {
        ReviewService reviewer = new ReviewService(session, engine, Games.SHALLOW, events::add, () -> {});
        session.watch(snapshot -> reviewer.follow());
        session.open(origin, game);
        reviewer.start();
        return reviewer;
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            events.poll(1, TimeUnit.MINUTES).run();
        }
    }
}
