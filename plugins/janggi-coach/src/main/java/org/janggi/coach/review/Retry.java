package org.janggi.coach.review;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Puzzle;
import org.jspecify.annotations.Nullable;

/** Sets a game's mistakes as puzzles, one after the other. It lives on the event thread. */
final class Retry {
    enum Phase {
        ASKING,
        HINTED,
        JUDGING,
        /** The move of the game was tried again. */
        REPEATED,
        WRONG,
        FAILED,
        SOLVED,
        SHOWN;

        boolean isOpen() {
            return this != SOLVED && this != SHOWN;
        }
    }

    private final Session session;
    private final Snapshot home;
    private final List<Appraisal> mistakes;
    private final Judge judge;
    private final Runnable changed;
    private int index;
    private Phase phase = Phase.ASKING;
    private @Nullable GameState tried;
    private @Nullable Appraisal weighed;
    private @Nullable AnalysisTask judging;
    private String failure = "";

    /** Has an engine weigh the move that led to a state. */
    interface Judge {
        AnalysisTask appraise(GameState after, Consumer<Appraisal> answer, Consumer<String> failure);
    }

    /** @param mistakes at least one, of the game on view */
    Retry(Session session, List<Appraisal> mistakes, Judge judge, Runnable changed) {
        this.session = session;
        this.mistakes = mistakes;
        this.judge = judge;
        this.changed = changed;
        home = session.snapshot();
    }

    Puzzle puzzle() {
        return new Puzzle(mistakes.get(index));
    }

    int number() {
        return index + 1;
    }

    int count() {
        return mistakes.size();
    }

    Phase phase() {
        return phase;
    }

    /** The state after the latest try, or after the answer. */
    GameState tried() {
        return Objects.requireNonNullElse(tried, puzzle().mistake().after());
    }

    /** The try that has just been refused. */
    Optional<Appraisal> refused() {
        return phase == Phase.WRONG || phase == Phase.REPEATED ? Optional.ofNullable(weighed) : Optional.empty();
    }

    /** A circle around the piece to move, or a refused try with the reply to it. */
    List<Shape> shapes() {
        if (phase == Phase.HINTED) {
            Move best = puzzle().mistake().best().move();
            return List.of(new Shape(best.from(), best.from(), Shape.Tint.GREEN));
        }
        return refused().stream()
                .flatMap(move ->
                        Stream.concat(Stream.of(Verdicts.arrow(move.move(), Shape.Tint.BLUE)), Verdicts.reply(move)))
                .toList();
    }

    String failure() {
        return failure;
    }

    /** Puts the puzzle's position on the board, without any earlier try. */
    void pose() {
        Puzzle puzzle = puzzle();
        dropTries();
        session.open(puzzle, puzzle.game(home.game()));
        session.show(puzzle.cursor());
    }

    /** To be called with each change of the session while a puzzle is on view. */
    void follow() {
        GameState state = session.snapshot().state();
        if (phase.isOpen() && !state.equals(tried)) {
            puzzle().attempt(state).ifPresent(move -> weigh(state, move));
        }
    }

    void hint() {
        enter(Phase.HINTED);
        takeBack();
    }

    void showAnswer() {
        GameState before = puzzle().mistake().before();
        Move best = puzzle().mistake().best().move();
        tried = before.play(best);
        enter(Phase.SHOWN);
        takeBack();
        session.play(best);
    }

    /** Goes on to the next puzzle, or after the last one back to the game. */
    void next() {
        if (number() == count()) {
            leave();
            return;
        }
        index++;
        tried = null;
        stopJudging();
        pose();
        enter(Phase.ASKING);
    }

    void leave() {
        stopJudging();
        dropTries();
        home.seriesGame()
                .ifPresentOrElse(
                        session::review,
                        () -> session.open(home.study().orElseThrow().origin(), home.game()));
        session.show(home.cursor());
    }

    void stopJudging() {
        if (judging != null) {
            judging.cancel();
            judging = null;
        }
    }

    private void dropTries() {
        session.snapshot()
                .study()
                .filter(study -> study.origin() instanceof Puzzle)
                .ifPresent(session::discard);
    }

    private void weigh(GameState state, Move move) {
        tried = state;
        Appraisal mistake = puzzle().mistake();
        if (move.equals(mistake.best().move())) {
            enter(Phase.SOLVED);
        } else if (move.equals(mistake.move())) {
            weighed = mistake;
            refuse(Phase.REPEATED);
        } else {
            enter(Phase.JUDGING);
            judging = judge.appraise(state, this::judged, cause -> {
                failure = cause;
                refuse(Phase.FAILED);
            });
        }
    }

    private void judged(Appraisal attempt) {
        if (attempt.isAsGoodAsTheBest()) {
            enter(Phase.SOLVED);
        } else {
            weighed = attempt;
            refuse(Phase.WRONG);
        }
    }

    private void refuse(Phase why) {
        enter(why);
        takeBack();
    }

    /** Stays at the puzzle's position throughout, so that the board only moves the one piece back. */
    private void takeBack() {
        session.show(puzzle().cursor());
        session.edit(game -> puzzle().game(home.game()));
    }

    private void enter(Phase next) {
        stopJudging();
        phase = next;
        changed.run();
    }
}
