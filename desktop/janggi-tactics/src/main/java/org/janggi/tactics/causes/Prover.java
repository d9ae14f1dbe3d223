package org.janggi.tactics.causes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Position;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;

/**
 * Finds the cause of a fault, and tests it by further searches.
 *
 * @param limits those of each test
 */
public record Prover(EngineJob job, SearchLimits limits) {
    /** Long enough to show what a reply wins, and short enough to be trusted. */
    private static final int SHORTEST_LINE = 8;

    /** The first moves of an engine's line, which it has searched well. */
    static final int SURE = 3;

    private static final int LONGEST_LINE = 14;
    private static final int LONGEST_MATE = 24;
    /** How often a line is replaced by a better defence before its tactic is given up. */
    private static final int DEFENCES = 2;

    /** A defence that scores this much less still does as well. */
    private static final int AS_GOOD = 80;

    public Diagnosis prove(Comparison found) throws IOException {
        Comparison lines = takingAtOnce(withWholeLines(found));
        boolean restsOnLaterMoves =
                Diagnosis.of(lines).tactic().map(tactic -> !tactic.isShort()).orElse(!lines.isSlight());
        if (restsOnLaterMoves) {
            lines = lines.withReplies(playedOut(
                            lines.after(), lines.replies(), lines.played().negated(), lines))
                    .withBest(playedOut(
                            lines.before(), lines.best().moves(), lines.best().score(), lines));
        }
        Diagnosis diagnosis = findTactic(lines);
        return new QuietCauses(this, diagnosis.lines()).complete(diagnosis);
    }

    /** A tactic that the lines show, and that no defence avoids. */
    private Diagnosis findTactic(Comparison found) throws IOException {
        Comparison lines = found;
        for (int round = 0; round <= DEFENCES; round++) {
            Diagnosis diagnosis = Diagnosis.of(lines);
            Optional<Comparison> defended = diagnosis.tactic().isEmpty() ? Optional.empty() : defence(diagnosis);
            if (defended.isEmpty()) {
                return diagnosis;
            }
            lines = defended.get();
        }
        return Diagnosis.of(lines, Optional.empty(), Optional.empty());
    }

    /**
     * The later moves of a line are barely searched, so the gain that its score promises may not show in them. This
     * searches anew at each later turn of the side that defends, while the score holds.
     */
    private List<Move> playedOut(GameState from, List<Move> start, Score score, Comparison lines) throws IOException {
        List<Move> moves = start;
        for (int index = SURE; index < SHORTEST_LINE && index < moves.size() && !score.isDecisive(); index += 2) {
            GameState state = PlayedLine.of(from, moves).before(index);
            if (!EngineJob.canSearch(state)) {
                break;
            }
            Line rest = job.best(state, limits);
            if (Math.abs(score.value() + rest.score().value()) <= lines.loss() / 2) {
                moves = PlayedLine.legalStart(from, joined(moves.subList(0, index), rest.moves()));
            }
        }
        return untilQuiet(from, moves, score);
    }

    /** An engine's line can break off early, or in the middle of a fight. */
    public Comparison withWholeLines(Comparison lines) throws IOException {
        return lines.withReplies(untilQuiet(lines.after(), lines.replies(), lines.played()))
                .withBest(untilQuiet(
                        lines.before(), lines.best().moves(), lines.best().score()));
    }

    /** What the side that has just moved would win, if it could move again. */
    public Optional<Tactic> threat(GameState state) throws IOException {
        Optional<GameState> passed = passed(state);
        return passed.isEmpty() ? Optional.empty() : tacticOf(passed.get(), job.best(passed.get(), limits));
    }

    /** The effects of a line's first move, led by what a search after a pass shows it to threaten. */
    List<Reason> effects(Reason.Role role, PlayedLine line) throws IOException {
        List<Reason> effects = new ArrayList<>(Effects.gains(role, line));
        if (line.size() < 2
                || line.move(0).isPass()
                || line.taken(0).isPresent()
                || line.taken(1).isPresent()) {
            return effects;
        }
        threat(line.before(1))
                .filter(tactic -> isNew(tactic, line)
                        && isHeeded(tactic, line)
                        && effects.stream()
                                .noneMatch(told -> told.effect().isForcing()
                                        && told.subject().worth() >= tactic.stake()))
                .ifPresent(tactic -> effects.add(
                        0,
                        new Reason(
                                role,
                                tactic.motif().cause() == Cause.MATE ? Effect.THREATENS_MATE : Effect.THREATENS,
                                tactic.target())));
        return effects;
    }

    /** Whether the line answers a threat or carries it out. One that both sides ignore was none. */
    private static boolean isHeeded(Tactic threat, PlayedLine line) {
        Move first = threat.line().get(0);
        AttackMap answered = AttackMap.of(line.before(2));
        return threat.motif().cause() == Cause.MATE
                || line.loses(threat.target())
                || line.mover(1).equals(threat.target())
                || !answered.allows(first)
                || answered.gain(first) < AttackMap.of(line.before(1)).gain(first);
    }

    /** Whether a line's first move has a part in a threat: its piece makes it, or it clears the way. */
    private static boolean isNew(Tactic threat, PlayedLine line) {
        return threat.line().stream()
                        .anyMatch(move -> move.from().equals(line.move(0).to()))
                || !AttackMap.of(line.before(0)).allows(threat.line().get(0));
    }

    /** A tactic that comes soon in a line, and a mate only if the score has it too. */
    static Optional<Tactic> tacticOf(GameState from, Line line) {
        return Tactics.find(from, line.moves())
                .filter(tactic -> tactic.motif().cause() == Cause.MATE
                        ? line.score().value() > Score.WIN
                        : tactic.line().size() <= 3);
    }

    /** The same pieces with the other side to move, whatever the rules say of passing. Not in check. */
    static Optional<GameState> passed(GameState state) {
        if (!EngineJob.canSearch(state) || state.inCheck() || state.inBikjang()) {
            return Optional.empty();
        }
        Position turned =
                Position.of(state.position().pieces(), state.sideToMove().opponent());
        return Optional.of(GameState.start(state.rules(), turned)).filter(EngineJob::canSearch);
    }

    /** The best line that begins with none of some moves. */
    Optional<Line> without(GameState state, Predicate<Move> barred) throws IOException {
        List<Move> others = state.legalMoves().stream().filter(barred.negate()).toList();
        return others.isEmpty() || !EngineJob.canSearch(state)
                ? Optional.empty()
                : Optional.of(job.best(state, limits.only(others)));
    }

    /**
     * Tests that the capture is forced. The loser's move that brings it about is barred, and if another does as well
     * and keeps the piece, the line goes on with that one.
     */
    private Optional<Comparison> defence(Diagnosis diagnosis) throws IOException {
        Comparison lines = diagnosis.lines();
        Tactic tactic = diagnosis.tactic().orElseThrow();
        boolean missed = diagnosis.isMissedChance();
        PlayedLine line = missed ? lines.bestLine() : lines.playedLine();
        int capture = line.captureOf(tactic);
        if (tactic.motif().cause() == Cause.MATE || capture == 0) {
            return Optional.empty();
        }
        int choice = IntStream.iterate(capture - 1, index -> index > 0, index -> index - 2)
                .filter(index -> line.origin(index, line.move(index).from()).equals(tactic.target()))
                .findFirst()
                .orElse(1);
        Score expected = missed ? lines.best().score().negated() : lines.played();
        Optional<Line> other = without(line.before(choice), line.move(choice)::equals)
                .filter(next -> expected.value() - next.score().value() <= Math.min(AS_GOOD, lines.loss() / 4));
        if (other.isEmpty()) {
            return Optional.empty();
        }
        List<Move> moves = untilQuiet(
                line.before(0), joined(line.moves(choice), other.get().moves()), expected);
        Comparison defended = missed ? lines.withBest(moves) : lines.withReplies(moves);
        // A defence that loses as much proves the tactic.
        boolean losesAsMuch = defended.cost() >= lines.cost()
                || (missed ? defended.missed() : defended.allowed())
                        .filter(still -> still.stake() >= tactic.stake())
                        .isPresent();
        return losesAsMuch ? Optional.empty() : Optional.of(defended);
    }

    /**
     * An engine may put off taking a piece, or win a lesser one, for a gain that no player would see. The direct capture
     * explains the fault better, so it is shown if it keeps two thirds of the difference, or half where nothing else
     * explains it.
     */
    Comparison takingAtOnce(Comparison lines) throws IOException {
        int margin = lines.loss() / (Diagnosis.of(lines).tactic().isPresent() ? 3 : 2);
        Comparison plainer = lines.withReplies(
                takingAtOnce(lines.playedLine(), 0, lines.played().negated(), margin)
                        .orElse(lines.replies()));
        // The best move itself stays, since it is what the player is told to play.
        return Diagnosis.of(plainer).tactic().isPresent()
                ? plainer
                : takingAtOnce(lines.bestLine(), 2, lines.best().score(), margin)
                        .map(lines::withBest)
                        .orElse(lines);
    }

    /**
     * @param earliest 0 to try the side's first move and its second, or 2 for only the second
     * @param score for the side that begins
     */
    private Optional<List<Move>> takingAtOnce(PlayedLine line, int earliest, Score score, int margin)
            throws IOException {
        for (int index = earliest; index <= 2 && index < line.size() && !score.isDecisive(); index += 2) {
            Optional<Line> direct = directCapture(line, index);
            if (direct.isPresent() && score.value() - direct.get().score().value() <= margin) {
                return Optional.of(untilQuiet(
                        line.before(0), joined(line.moves(index), direct.get().moves()), score));
            }
        }
        return Optional.empty();
    }

    /** The best capture in place of a line's move: of a piece that the line wins only later, or of a greater one. */
    private Optional<Line> directCapture(PlayedLine line, int index) throws IOException {
        GameState state = line.before(index);
        if (!EngineJob.canSearch(state)) {
            return Optional.empty();
        }
        int won = Captures.of(line, 0, line.horizon()).won().stream()
                .mapToInt(PieceAt::worth)
                .max()
                .orElse(0);
        boolean putOff = line.taken(index).map(AttackMap::worth).orElse(0) < won;
        int least = Math.max(PieceKind.SOLDIER.points() + 1, putOff ? won : won + 1);
        AttackMap attacks = AttackMap.of(state);
        return without(
                state,
                move -> move.equals(line.move(index))
                        || !attacks.threatens(move)
                        || AttackMap.worth(attacks.at(move.to())) < least);
    }

    private List<Move> untilQuiet(GameState from, List<Move> start, Score score) throws IOException {
        int longest = score.isDecisive() ? LONGEST_MATE : LONGEST_LINE;
        List<Move> moves = PlayedLine.legalStart(from, start);
        while (true) {
            PlayedLine line = PlayedLine.of(from, moves);
            int wanted = score.isDecisive() ? longest : Math.min(longest, line.settled(SHORTEST_LINE - 2) + 2);
            GameState end = line.before(moves.size());
            if (moves.size() >= wanted || !EngineJob.canSearch(end)) {
                return moves.subList(0, Math.min(wanted, moves.size()));
            }
            moves = PlayedLine.legalStart(
                    from,
                    joined(
                            moves,
                            job.best(end, limits.nodes(limits.nodes() / 2)).moves()));
        }
    }

    static List<Move> joined(List<Move> first, List<Move> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }
}
