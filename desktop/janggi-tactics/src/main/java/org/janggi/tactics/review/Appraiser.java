package org.janggi.tactics.review;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.tactics.causes.Comparison;
import org.janggi.tactics.causes.PieceAt;
import org.janggi.tactics.causes.PlayedLine;
import org.janggi.tactics.causes.Praise;
import org.janggi.tactics.causes.Prover;
import org.janggi.tactics.causes.Tactic;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.openings.OpeningCounts;
import org.janggi.tactics.solver.MateResult;
import org.janggi.tactics.solver.MateSolver;

/**
 * Asks an engine what one move is worth. Each question starts afresh, so that its answer does not depend on the order
 * in which a game's moves are asked about.
 *
 * @param effort the limits of the first look at a position. Other searches are measured by its nodes
 */
public record Appraiser(EngineJob job, SearchLimits effort) {
    /** Counting nodes gives the same verdicts on any computer. The time only stops a very slow external engine. */
    public static final SearchLimits USUAL =
            SearchLimits.NONE.nodes(40_000).millis(60_000).onOneThread();

    /** The longest mate that the solver looks for, in the winner's moves. */
    private static final int LONGEST_MATE = 8;

    /** The score from which it tries quiet moves too, and not only checks. */
    private static final int MAY_MATE = 1500;

    /** The nodes for the other moves at each later look, in first looks. The replies get fewer. */
    private static final double SECOND_LOOK = 1.6;

    private static final double THIRD_LOOK = 6;
    private static final double FOURTH_LOOK = 6.5;
    private static final double FOR_REPLIES = 0.75;

    /** A smaller loss with no cause in sight at the second look hardly ever gets a mark at the third. */
    private static final double MAY_GROW = 0.08;

    /** From this loss on, the third look is too unsure to say whether it is {@linkplain Comparison#CLEAR clear}. */
    private static final double MAY_BE_CLEAR = 0.09;

    /** A usual move was played in so many games, and in one of so many that reached its position. */
    private static final int USUAL_GAMES = 10;

    private static final int USUAL_ONE_IN = 50;

    /** Where the winning chance is outside these, most moves do equally well or badly, and none deserves praise. */
    private static final double LOST = 0.25;

    private static final double WON = 0.93;

    public Appraiser(EngineJob job) {
        this(job, USUAL);
    }

    /** The whole game, on one thread. */
    public Review review(Game game, IntConsumer progress) throws IOException {
        return new Reviewer(effort).review(game, job, 1, (done, move) -> progress.accept(done));
    }

    /** Judges the move that led to a state. A fault comes with its proved cause. */
    public Appraisal appraise(GameState after) throws IOException {
        GameState before = Objects.requireNonNull(after.previous());
        Appraisal quick = estimate(after, scan(before), scan(after));
        return quick.isDoubtful() ? examine(after, List.of(), found -> true) : quick;
    }

    /** An engine's line can break off early, where it met a position that it knew. */
    public Appraisal withWholeLines(Appraisal move) throws IOException {
        return move.proof().isPresent() ? move : Appraisal.of(prover().withWholeLines(move.lines()));
    }

    /** The first look at a position, unless the game is over there. */
    Optional<Line> scan(GameState state) throws IOException {
        job.forget();
        return EngineJob.canSearch(state)
                ? Optional.of(withShortestMate(state, job.best(state, effort)))
                : Optional.empty();
    }

    /** What the first looks before and after a move make of it. */
    Appraisal estimate(GameState after, Optional<Line> before, Optional<Line> next) throws IOException {
        Move move = Objects.requireNonNull(after.lastMove());
        if (before.isEmpty()) {
            // Free play goes on without a general, and then no move is better than another.
            Score settled = new Score(after.position().general(after.sideToMove()) == null ? Score.WIN : -Score.WIN);
            return new Appraisal(after, settled, new Line(settled, List.of(move)));
        }
        Appraisal found = compare(after, playedLine(after, next), before.get());
        // The two looks differ by chance too, so the first one's choice stays the engine's, whatever the move scores.
        Score best = isUsual(after) && found.loss() < Fault.BLUNDER.leastLoss()
                ? found.played()
                : found.best().score();
        Line choice = new Line(
                best, PlayedLine.legalStart(found.before(), before.get().moves()));
        return new Appraisal(after, found.played(), choice, found.replies());
    }

    /** Whether the move that led to a state is one that people often play there. Short of a blunder, it gets no mark. */
    static boolean isUsual(GameState after) {
        GameState before = Objects.requireNonNull(after.previous());
        OpeningCounts counts = OpeningCounts.shipped();
        int least = Math.max(USUAL_GAMES, counts.gamesIn(before.position()) / USUAL_ONE_IN);
        return counts.gamesWith(Objects.requireNonNull(after.lastMove()), before.position()) >= least;
    }

    /**
     * Searches the move and the best of the others anew and longer, and proves the cause of any fault.
     *
     * @param carried moves of either side that were strong a turn ago, and may be so still
     */
    Appraisal examine(GameState after, List<Move> carried) throws IOException {
        // Most doubts end at the second look, which leaves the nodes for the moves that may get a mark.
        return examine(
                after,
                carried,
                found -> found.loss() >= MAY_GROW || found.diagnosis().isExplained());
    }

    private Appraisal examine(GameState after, List<Move> carried, Predicate<Appraisal> deservesMore)
            throws IOException {
        job.forget();
        Appraisal found = look(after, carried, SECOND_LOOK);
        if (found.isAsGoodAsTheBest()) {
            return found;
        }
        if (!deservesMore.test(found)) {
            return Appraisal.of(found.diagnosis());
        }
        found = look(after, carried, THIRD_LOOK);
        // The engine still has its tables, so one more search of that length goes deeper.
        if (found.loss() >= MAY_BE_CLEAR && !hasShortTactic(found)) {
            found = look(after, carried, FOURTH_LOOK);
        }
        return found.isAsGoodAsTheBest() ? found : Appraisal.of(prover().prove(found.lines()));
    }

    private static boolean hasShortTactic(Appraisal found) {
        return found.diagnosis().tactic().filter(Tactic::isShort).isPresent();
    }

    private Appraisal look(GameState after, List<Move> carried, double length) throws IOException {
        GameState before = Objects.requireNonNull(after.previous());
        Move move = Objects.requireNonNull(after.lastMove());
        Line played = playedLine(after, bestOf(after, reply -> false, times(FOR_REPLIES * length), carried));
        return compare(
                after,
                played,
                bestOf(before, move::equals, times(length), carried).orElse(played));
    }

    /** Whether a move would do much better than the line that was found for a position. */
    boolean beats(GameState state, Move move, Score found) throws IOException {
        job.forget();
        return EngineJob.canSearch(state)
                && state.refusal(move).isEmpty()
                && job.best(state, effort.only(List.of(move))).score().winChance() - found.winChance()
                        >= Fault.INACCURACY.leastLoss();
    }

    /** Tests what a sound move may deserve praise for. A recapture or the answer to a check is too plain. */
    Optional<Praise> praise(Appraisal sound) throws IOException {
        GameState before = sound.before();
        Optional<PieceAt> offered = Praise.offered(sound.after());
        double chance = sound.played().winChance();
        boolean takes = sound.after().lastCapture() != null;
        if (!sound.move().equals(sound.best().move())
                || !EngineJob.canSearch(before)
                || chance < LOST
                || (offered.isEmpty()
                        && (takes || before.inCheck() || sound.move().isPass()))) {
            return Optional.empty();
        }
        job.forget();
        if (chance - secondBest(sound, times(0.2)) < Fault.INACCURACY.leastLoss()) {
            return Optional.empty();
        }
        double second = secondBest(sound, times(1.5));
        if (second > WON || chance - second < Fault.INACCURACY.leastLoss() * 1.5) {
            return Optional.empty();
        }
        if (offered.isPresent()) {
            boolean accepted = sound.replies().stream()
                    .limit(1)
                    .anyMatch(reply -> reply.to().equals(sound.move().to()));
            return offered.filter(piece -> accepted || !takes).map(piece -> new Praise(Praise.Merit.SACRIFICE, piece));
        }
        Optional<PieceAt> saved = prover().threat(before)
                .map(Tactic::target)
                .filter(target -> target.kind() != PieceKind.SOLDIER && !isLost(target, sound));
        if (saved.isPresent()) {
            return Optional.of(new Praise(Praise.Merit.THREAT_MET, saved.get()));
        }
        return chance - second < Fault.MISTAKE.leastLoss() * 1.25
                ? Optional.empty()
                : Optional.of(new Praise(
                        Praise.Merit.ONLY_MOVE, PieceAt.on(before, sound.move().from())));
    }

    private static boolean isLost(PieceAt piece, Appraisal move) {
        List<Move> line = Stream.concat(Stream.of(move.move()), move.replies().stream())
                .limit(5)
                .toList();
        return PlayedLine.of(move.before(), line)
                .follow(piece.point(), line.size())
                .isEmpty();
    }

    /** The winning chance after the best other move. A forced move has no equal, and earns nothing. */
    private double secondBest(Appraisal move, SearchLimits limits) throws IOException {
        return bestOf(move.before(), move.move()::equals, limits, List.of())
                .map(line -> line.score().winChance())
                .orElse(1.0);
    }

    private Optional<Line> bestOf(GameState state, Predicate<Move> barred, SearchLimits limits, List<Move> carried)
            throws IOException {
        List<Move> moves = state.legalMoves().stream().filter(barred.negate()).toList();
        if (moves.isEmpty() || !EngineJob.canSearch(state)) {
            return Optional.empty();
        }
        Line best = job.best(state, moves.size() == state.legalMoves().size() ? limits : limits.only(moves));
        for (Move move : carried) {
            if (moves.contains(move) && !move.equals(best.move())) {
                Line again = job.best(state, limits.only(List.of(move)));
                best = again.score().value() > best.score().value() ? again : best;
            }
        }
        Line sharpened = withShortestMate(state, best);
        return Optional.of(barred.test(sharpened.move()) ? best : sharpened);
    }

    /** The engine prunes, so it can miss a mate, or find a longer one than there is. */
    private Line withShortestMate(GameState state, Line line) {
        int seen = line.score().value() > 0 ? line.score().mateIn().orElse(0) : 0;
        boolean anyMoves = line.score().value() >= MAY_MATE;
        long positions = Math.min(effort.nodes(), USUAL.nodes()) / (anyMoves ? 1 : 4);
        MateResult result = new MateSolver(!anyMoves, job::isCancelled, length -> {})
                .solve(state, seen == 0 ? LONGEST_MATE : Math.min(seen, LONGEST_MATE), positions);
        job.checkCancelled();
        if (!(result instanceof MateResult.Mate mate)
                || !PlayedLine.legalStart(state, mate.line()).equals(mate.line())) {
            return line;
        }
        // Where check is only a warning, the win takes one more move: the general's capture.
        boolean thenCapture = !state.rules().enforcesCheck()
                && !state.isInCheck(state.sideToMove().opponent());
        Score score = Score.ofMate(mate.length() + (thenCapture ? 1 : 0));
        return score.value() > line.score().value() ? new Line(score, mate.line()) : line;
    }

    /** The move with its replies, scored for the side that made it. */
    private Line playedLine(GameState after, Optional<Line> replies) throws IOException {
        Move move = Objects.requireNonNull(after.lastMove());
        if (replies.isEmpty()) {
            return job.best(
                    Objects.requireNonNull(after.previous()), effort.depth(1).only(List.of(move)));
        }
        Score theirs = replies.get().score();
        // A proven result is one move further off from here.
        Score own = new Score(-theirs.value() + (theirs.isDecisive() ? Integer.signum(theirs.value()) : 0));
        return new Line(
                own,
                Stream.concat(Stream.of(move), replies.get().moves().stream()).toList());
    }

    private static Appraisal compare(GameState after, Line played, Line other) {
        GameState before = Objects.requireNonNull(after.previous());
        Line best = played.score().value() >= other.score().value() ? played : other;
        return new Appraisal(
                after,
                played.score(),
                new Line(best.score(), PlayedLine.legalStart(before, best.moves())),
                PlayedLine.legalStart(
                        after, played.moves().subList(1, played.moves().size())));
    }

    public Prover prover() {
        return new Prover(job, times(0.75));
    }

    private SearchLimits times(double factor) {
        return SearchLimits.NONE
                .depth(effort.depth())
                .nodes((long) (effort.nodes() * factor))
                .millis(effort.millis())
                .onOneThread();
    }
}
