package org.janggi.tactics.causes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/**
 * A move's line beside the best one. A tactic explains the difference only if the other line lacks it, and if its stake
 * fits the score.
 *
 * @param after the state that the move led to
 * @param played its score, for the side that moved
 * @param replies the best play from there on
 */
public record Comparison(GameState after, Score played, List<Move> replies, Line best) {
    /** What a point of pieces is worth in the score, roughly. */
    private static final int POINT = 100;

    /** A greater loss than this needs no greater cause. */
    private static final int MOST_LOSS = 1200;

    /** The least share of the loss that a cause must account for, in percent. */
    private static final int SHARE = 45;

    /** A gain that takes more turns is too far off to be the reason, and the line too unsure. */
    private static final int MOST_TURNS = 4;

    /** The loss of winning chance from which a move is a mistake. */
    public static final double MISTAKE = 0.1;

    /** The same for a blunder, which one soldier never explains. */
    public static final double BLUNDER = 0.2;

    /** A smaller loss of winning chance gets a mark only with a cause that a player can see. */
    public static final double CLEAR = 0.12;

    private static final int SOON = 5;

    public Comparison {
        replies = List.copyOf(replies);
    }

    public GameState before() {
        return Objects.requireNonNull(after.previous());
    }

    public Move move() {
        return Objects.requireNonNull(after.lastMove());
    }

    /** The score that the move gives away. */
    int loss() {
        return Math.min(MOST_LOSS, best.score().value() - played.value());
    }

    /** Whether the loss is less than a mistake's. */
    boolean isSlight() {
        return chanceLost() < MISTAKE;
    }

    /** Whether the loss is too great to be the search's own error. */
    boolean isClear() {
        return chanceLost() >= CLEAR;
    }

    double chanceLost() {
        return best.score().winChance() - played.winChance();
    }

    /** Whether the mover is soon checked after the played move, and not after the best. */
    boolean isCheckedOnlyAfterTheMove() {
        return playedLine().checks(SOON) > 0 && bestLine().from(1).checks(SOON) == 0;
    }

    /** Whether so much of the score is much of the loss. */
    boolean isMuch(int score) {
        return 100 * score >= SHARE * loss();
    }

    /** Whether so many points of pieces can account for the loss. */
    boolean isWorthTheLoss(int points) {
        return 3 * points * POINT >= 2 * loss();
    }

    /** A gain that is far greater than the loss has a price which the lines do not show. */
    boolean isNoMoreThanTheLoss(int points) {
        return points * POINT <= 4 * loss();
    }

    PlayedLine playedLine() {
        return PlayedLine.of(after, replies);
    }

    /** The same with the move in front. */
    PlayedLine wholePlayedLine() {
        return PlayedLine.of(before(), Prover.joined(List.of(move()), replies));
    }

    PlayedLine bestLine() {
        return PlayedLine.of(before(), best.moves());
    }

    /** The line that the better move or the reply begins. */
    PlayedLine lineOf(Reason.Role role) {
        return role == Reason.Role.BETTER ? bestLine() : playedLine();
    }

    Comparison withReplies(List<Move> others) {
        return new Comparison(after, played, others, best);
    }

    Comparison withBest(List<Move> others) {
        return new Comparison(after, played, replies, new Line(best.score(), others));
    }

    /** What the opponent wins by the replies, and would not have won after the best move. */
    Optional<Tactic> allowed() {
        PlayedLine line = playedLine();
        if (played.value() < -Score.WIN) {
            return Tactics.mate(line).or(() -> choose(line, -1, bestCaptures().reversed()));
        }
        return choose(line, -1, bestCaptures().reversed());
    }

    /** What the best move wins, and the played one does not. */
    Optional<Tactic> missed() {
        PlayedLine line = bestLine();
        Optional<Tactic> mate = best.score().value() > Score.WIN ? Tactics.mate(line) : Optional.empty();
        return mate.or(() -> choose(line, 0, playedCaptures().reversed()).filter(this::isReallyMissed));
    }

    /** Not if the played move takes as much, or its line takes the same piece: a soldier, or one for little more. */
    boolean isReallyMissed(Tactic chance) {
        PlayedLine line = wholePlayedLine();
        boolean takenToo = line.captureOf(chance.target().point(), 0, 3).isPresent()
                && (chance.target().kind() == PieceKind.SOLDIER || 2 * cost() < chance.stake());
        return line.gain(0, line.endOfExchange(0)) < chance.stake() && !takenToo;
    }

    /** The points that the best line ends up with, and the played one does not. */
    int cost() {
        return bestCaptures().gain() + playedCaptures().gain();
    }

    /** What changes hands until a tactic's fight is over, and would not have in the other line. */
    Captures spoils(Tactic tactic, boolean missed) {
        return spoils(
                missed,
                (missed ? bestLine() : playedLine()).settled(tactic.line().size()));
    }

    private Captures spoils(boolean missed, int until) {
        return Captures.of(missed ? bestLine() : playedLine(), missed ? 0 : -1, until)
                .without((missed ? playedCaptures() : bestCaptures()).reversed());
    }

    private Captures playedCaptures() {
        PlayedLine line = playedLine();
        return Captures.of(line, -1, line.horizon());
    }

    private Captures bestCaptures() {
        PlayedLine line = bestLine();
        return Captures.of(line, 0, line.horizon());
    }

    /** @param anyway what the line's first side takes and loses in the other line */
    private Optional<Tactic> choose(PlayedLine line, int first, Captures anyway) {
        if (line.size() == 0 || !AttackMap.hasBothGenerals(line.before(0))) {
            return Optional.empty();
        }
        Captures difference = Captures.of(line, first, line.horizon()).without(anyway);
        List<Tactic> fitting = Stream.concat(Tactics.patterns(line, first), Tactics.rest(line, difference).stream())
                .filter(tactic -> explains(tactic, first == 0, difference))
                .toList();
        int most = fitting.stream().mapToInt(Tactic::stake).max().orElse(0);
        // A lesser piece that is taken on the way is not the point of a line.
        return fitting.stream()
                .filter(tactic -> tactic.stake() >= PieceKind.HORSE.points() || 2 * tactic.stake() > most)
                .findFirst();
    }

    private boolean explains(Tactic tactic, boolean missed, Captures difference) {
        if (tactic.motif() == Motif.HANGING && 2 * spoils(missed, 2).price() >= tactic.stake()) {
            return false;
        }
        Captures soon = spoils(tactic, missed);
        PlayedLine line = missed ? bestLine() : playedLine();
        int capture = line.captureOf(tactic);
        if (isTakenAnyway(tactic, missed)
                || (!missed && cannotBeSaved(tactic))
                || isEvenTrade(tactic, line, capture)
                || line.isGivenUp(capture)
                || isFarOff(tactic, missed)
                || !isForcedEnough(line, capture)
                || isFalseTrap(tactic, line)
                || hasWalkedIn(tactic, line)) {
            return false;
        }
        // The end of a quick search's line is unsure, so it cannot overrule a piece that falls at once.
        if (tactic.isPlain() && tactic.stake() * POINT <= 5 * loss() / 2) {
            return soon.price() < tactic.stake() || 2 * tactic.stake() * POINT >= loss();
        }
        int points = Math.min(soon.gain(), tactic.stake());
        PieceKind target = tactic.target().kind();
        boolean takenBack =
                !missed && after.lastCapture() != null && tactic.line().size() == 1;
        if (!soon.wins(target) || points <= 0 || (!takenBack && (cost() <= 0 || difference.gain() <= 0))) {
            return false;
        }
        if (isSlight() && points < PieceKind.SOLDIER.points() && capture > 0) {
            // A long fight for one point shows a player nothing.
            return false;
        }
        int first = missed ? 0 : -1;
        if (line.gain(first, line.settled(capture + 1)) <= 0 || (!takenBack && line.gain(first, line.size()) <= 0)) {
            return false;
        }
        boolean isBlunder = chanceLost() >= BLUNDER;
        int stake = Math.max(points, Math.min(Math.max(difference.gain(), cost()), 2 * tactic.stake()));
        if (tactic.line().size() <= 2) {
            // A piece that goes at once for a lesser one is missed more than the points say.
            stake = Math.max(stake, tactic.stake());
        }
        return !(isBlunder && stake < 2 * PieceKind.SOLDIER.points() && target == PieceKind.SOLDIER)
                && isWorthTheLoss(stake)
                && isNoMoreThanTheLoss(points);
    }

    /** Whether the best line loses the very piece too: one that is trapped, or a small one for no more in return. */
    private boolean cannotBeSaved(Tactic loss) {
        Point point = loss.target().point();
        return bestLine()
                .whereLost(wholePlayedLine().origin(1, point))
                .filter(there -> loss.motif() == Motif.TRAPPED
                        ? there.equals(point)
                        : loss.stake() < PieceKind.HORSE.points() && cost() <= 0)
                .isPresent();
    }

    /** A pattern does not win a piece that it only trades for its like. */
    private static boolean isEvenTrade(Tactic tactic, PlayedLine line, int capture) {
        return tactic.isPlain()
                && line.takesBack(capture + 1)
                && line.mover(capture).kind() == tactic.target().kind();
    }

    /** A piece is not trapped by a move that adds no attack on it, or on a point to which it has gone by choice. */
    private static boolean isFalseTrap(Tactic tactic, PlayedLine line) {
        if (tactic.motif() != Motif.TRAPPED) {
            return false;
        }
        Point point = tactic.target().point();
        AttackMap before = AttackMap.of(line.before(tactic.start()));
        return !line.follow(point, tactic.start() + 1).equals(Optional.of(point))
                || AttackMap.of(line.before(tactic.start() + 1)).attacksOn(point).stream()
                        .allMatch(before::allows);
    }

    /** A capture that takes many quiet moves to prepare is only one of many ways in which the game could go. */
    boolean isForcedEnough(PlayedLine line, int capture) {
        return IntStream.iterate(0, index -> index < capture, index -> index + 2)
                        .filter(index -> line.taken(index).isEmpty()
                                && Sentences.forcingEffect(line.from(index)).isEmpty())
                        .count()
                <= (isClear() ? 2 : 1);
    }

    /** A later pattern is not the point if its target has only just gone there, to take something. */
    private static boolean hasWalkedIn(Tactic tactic, PlayedLine line) {
        return tactic.start() > 0 && line.taken(1).isPresent() && line.mover(1).equals(tactic.target());
    }

    /** A player need not see as far to gain as to avoid a loss, and least of all for a soldier. */
    private static boolean isFarOff(Tactic tactic, boolean missed) {
        return tactic.winnersMoves() > MOST_TURNS - (tactic.target().kind() == PieceKind.SOLDIER ? 2 : missed ? 1 : 0);
    }

    /** Whether the other line takes such a piece on the same point, or for a missed one, takes such a piece at once. */
    private boolean isTakenAnyway(Tactic tactic, boolean missed) {
        PlayedLine other = missed ? playedLine() : bestLine();
        PlayedLine own = missed ? bestLine() : playedLine();
        Captures anyway = (missed ? playedCaptures() : bestCaptures()).reversed();
        if (tactic.stake() >= PieceKind.CANNON.points()
                && !anyway.wins(tactic.target().kind())) {
            // There it is only traded for its like.
            return false;
        }
        Move capture = own.move(own.captureOf(tactic));
        return IntStream.range(-1, other.horizon())
                .filter(index -> index % 2 != 0 && (missed || index > 0))
                .filter(index ->
                        other.taken(index).equals(Optional.of(tactic.target().piece())))
                .anyMatch(index -> other.move(index).to().equals(capture.to()) || (missed && index <= 1));
    }
}
