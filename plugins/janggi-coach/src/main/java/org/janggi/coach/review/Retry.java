package org.janggi.coach.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.coach.ui.BoardArrows;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Exercise;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.tactics.causes.Diagnosis;
import org.janggi.tactics.causes.Explanations;
import org.janggi.tactics.causes.Tactic;
import org.janggi.tactics.causes.Tactics;
import org.janggi.tactics.review.Appraisal;
import org.jspecify.annotations.Nullable;

/** Try again: sets a mistake's position as an exercise, which goes on until the gain is in hand. Event thread only. */
final class Retry {
    /** The one source of arrows that an exercise of the Coach shows. */
    static final String SOURCE = "coach";

    enum Phase {
        ASKING,
        JUDGING,
        /** The move was good, and the opponent is about to answer. */
        ANSWERING,
        /** The move of the game was tried again. */
        REPEATED,
        WRONG,
        FAILED,
        SOLVED,
        SHOWN;

        boolean isOver() {
            return this == SOLVED || this == SHOWN;
        }

        boolean awaitsMove() {
            return !isOver() && this != JUDGING && this != ANSWERING;
        }
    }

    /** Each hint gives more away than the one before. */
    enum Hint {
        NONE,
        IDEA,
        PIECE,
        ARROW
    }

    /** Has an engine weigh the move that led to a state. */
    interface Judge {
        AnalysisTask appraise(GameState after, Consumer<Appraisal> answer, Consumer<String> failure);
    }

    private final Session session;
    private final Appraisal mistake;
    private final Diagnosis diagnosis;
    private final Judge judge;
    private final Executor afterPause;
    private final Runnable changed;

    /** The moves that stand: those before the mistake, and the good ones since. */
    private Game game;
    /** What is left to play, from the solver's next move on. */
    private List<Move> solution;

    private Phase phase = Phase.ASKING;
    private Hint hint = Hint.NONE;
    private boolean revealing;
    private boolean ended;
    private @Nullable Appraisal refused;
    private @Nullable AnalysisTask judging;
    private String failure = "";

    Retry(Session session, Game reviewed, Appraisal mistake, Judge judge, Executor afterPause, Runnable changed) {
        this.session = session;
        this.mistake = mistake;
        this.judge = judge;
        this.afterPause = afterPause;
        this.changed = changed;
        diagnosis = mistake.diagnosis();
        solution = diagnosis
                .missed()
                .map(Tactic::line)
                .orElse(List.of(mistake.best().move()));
        game = withoutAnswers(reviewed, mistake.before());
    }

    /** The game up to a state, with its players but without the notes and lines that would give the answer away. */
    private static Game withoutAnswers(Game reviewed, GameState until) {
        Game bare = Game.start(reviewed.rules(), reviewed.startPosition());
        for (Move move : until.moves()) {
            bare = bare.play(move);
        }
        Map<String, String> players = new LinkedHashMap<>(reviewed.tags());
        players.keySet().retainAll(List.of(Tags.player(Side.CHO), Tags.player(Side.HAN)));
        return bare.withTags(players);
    }

    static boolean isOnView(Snapshot snapshot) {
        return snapshot.exercise()
                .filter(posed -> posed.source().equals(SOURCE))
                .isPresent();
    }

    Appraisal mistake() {
        return mistake;
    }

    Phase phase() {
        return phase;
    }

    Hint hint() {
        return hint;
    }

    String failure() {
        return failure;
    }

    /** Whether the solver has found a good move already. */
    boolean isUnderWay() {
        return game.end().moveCount() > mistake.before().moveCount();
    }

    /** What to look for, while the first move is open. */
    String idea() {
        return Explanations.idea(diagnosis);
    }

    /** The piece to move, unless the answer is a pass. */
    Optional<Piece> pieceToMove() {
        Move next = solution.get(0);
        return next.isPass()
                ? Optional.empty()
                : Optional.ofNullable(game.end().position().pieceAt(next.from()));
    }

    /** The try that has just been refused. */
    Optional<Appraisal> refused() {
        return phase == Phase.WRONG || phase == Phase.REPEATED ? Optional.ofNullable(refused) : Optional.empty();
    }

    /** A refused try with the reply to it, or else the hint. */
    List<Shape> shapes() {
        if (!phase.awaitsMove()
                || session.snapshot().state().moveCount() != game.end().moveCount()) {
            return List.of();
        }
        return refused()
                .map(move -> Stream.concat(
                                Stream.of(BoardArrows.arrow(move.move(), Shape.Tint.BLUE)),
                                move.replies().stream().limit(1).map(reply -> BoardArrows.arrow(reply, Shape.Tint.RED)))
                        .toList())
                .orElseGet(() -> switch (hint) {
                    case NONE, IDEA -> List.of();
                    case PIECE -> List.of(BoardArrows.circle(solution.get(0).from(), Shape.Tint.GREEN));
                    case ARROW -> List.of(BoardArrows.arrow(solution.get(0), Shape.Tint.GREEN));
                });
    }

    /** Puts the moves that stand on the board, which takes back any other. */
    void pose() {
        session.pose(new Exercise(SOURCE, Bundle.retry(), game, mistake.side()));
    }

    /** To be called with each change of the session while the exercise is on view. */
    void follow() {
        GameState end = session.snapshot().game().end();
        if (phase.awaitsMove() && end.moveCount() > game.end().moveCount()) {
            weigh(end, Objects.requireNonNull(end.lastMove()));
        }
    }

    void giveHint() {
        if (phase.awaitsMove()) {
            // Once the line is under way, its idea is known.
            int next = Math.max(hint.ordinal() + 1, isUnderWay() ? Hint.PIECE.ordinal() : 0);
            hint = Hint.values()[Math.min(next, Hint.ARROW.ordinal())];
            enter(Phase.ASKING);
        }
    }

    void showAnswer() {
        if (phase.awaitsMove()) {
            revealing = true;
            accept(solution);
        }
    }

    /** Drops whatever is still to come. */
    void end() {
        ended = true;
        if (judging != null) {
            judging.cancel();
        }
    }

    private void weigh(GameState after, Move move) {
        if (move.equals(solution.get(0))) {
            accept(solution);
        } else if (!isUnderWay() && move.equals(mistake.move())) {
            refuse(Phase.REPEATED, mistake);
        } else {
            enter(Phase.JUDGING);
            judging = judge.appraise(after, this::judged, cause -> {
                failure = cause;
                refuse(Phase.FAILED, null);
            });
        }
    }

    /** Another good move may win in its own way, which is then the line to finish. */
    private void judged(Appraisal attempt) {
        if (!attempt.isAsGoodAsTheBest()) {
            refuse(Phase.WRONG, attempt);
            return;
        }
        List<Move> line = Stream.concat(Stream.of(attempt.move()), attempt.replies().stream())
                .toList();
        accept(diagnosis
                .missed()
                .flatMap(gain -> Tactics.find(game.end(), line))
                .map(Tactic::line)
                .orElse(List.of(attempt.move())));
    }

    /** Plays a line's first move, and after a pause the next that is not the solver's to find. */
    private void accept(List<Move> line) {
        game = game.play(line.get(0));
        solution = line.subList(1, line.size());
        hint = Hint.NONE;
        if (solution.isEmpty()) {
            phase = revealing ? Phase.SHOWN : Phase.SOLVED;
        } else if (revealing || game.end().sideToMove() != mistake.side()) {
            phase = Phase.ANSWERING;
            afterPause.execute(() -> {
                if (!ended) {
                    accept(solution);
                }
            });
        } else {
            phase = Phase.ASKING;
        }
        pose();
        changed.run();
    }

    private void refuse(Phase why, @Nullable Appraisal attempt) {
        refused = attempt;
        pose();
        enter(why);
    }

    private void enter(Phase next) {
        phase = next;
        changed.run();
    }
}
