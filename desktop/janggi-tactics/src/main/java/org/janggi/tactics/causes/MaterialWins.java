package org.janggi.tactics.causes;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** Finds pieces that one line wins and keeps, and the other does not, where no pattern accounts for them. */
final class MaterialWins {
    /** The last move of a line with which a gain may begin: the winner's fourth. */
    private static final int LATEST = 6;

    private static final int LEAST = PieceKind.SOLDIER.points();

    private MaterialWins() {}

    /** What the opponent wins after the played move. */
    static Optional<Tactic> allowed(Comparison lines) {
        return find(lines, lines.playedLine(), -1);
    }

    /** What the best move wins. */
    static Optional<Tactic> missed(Comparison lines) {
        return find(lines, lines.bestLine(), 0).filter(lines::isReallyMissed);
    }

    /** Whether it is enough to be the cause, and not only a part of it. One soldier explains no blunder. */
    static boolean explains(Tactic win, Comparison lines) {
        return lines.chanceLost() < Comparison.BLUNDER
                || (win.stake() > LEAST && lines.isWorthTheLoss(2 * Math.max(lines.cost(), win.stake())));
    }

    /** @param first -1 for the replies, against which the played move's capture counts, and 0 for the best line */
    private static Optional<Tactic> find(Comparison lines, PlayedLine line, int first) {
        PlayedLine best = lines.bestLine();
        PlayedLine replies = lines.playedLine();
        int cost = Math.min(lines.cost(), best.gain() + replies.gainSinceLastMove());
        int direct = line.gain(first, line.settled(1));
        // A piece that goes at once counts, even where the other line gives as much later.
        boolean atOnce = direct > 0
                && lines.cost() >= (direct <= LEAST ? 1 : 0)
                && line.victim(0)
                        .filter(piece -> !isLostAnyway(piece, line, lines, first))
                        .isPresent();
        // The end of a line is unsure, so a later gain must be there both soon and at the end.
        int lasting = Math.min(line.gain(first, line.horizon()), line.gain(first, line.size()));
        boolean stands = atOnce
                && (line.follow(line.move(0).from(), line.size()).isPresent() || Math.min(direct, cost) >= LEAST);
        int kept = stands && first < 0 && lasting <= 0 ? direct : lasting;
        if (!((atOnce && kept > 0) || (kept >= LEAST && cost >= LEAST))
                || !lines.isNoMoreThanTheLoss(Math.min(kept, cost))
                || !AttackMap.hasBothGenerals(line.end())
                || lines.played().isDecisive()
                || lines.best().score().isDecisive()) {
            return Optional.empty();
        }
        int end = endOfGain(line, first, kept);
        Captures left = Captures.of(line, first, end);
        PieceAt target = IntStream.iterate(0, index -> index < end, index -> index + 2)
                .filter(index -> line.taken(index).isPresent() && !isGivenFreely(index, line, lines, first))
                .mapToObj(index -> line.victim(index).orElseThrow())
                .filter(piece -> left.wins(piece.kind()) && !isLostAnyway(piece, line, lines, first))
                .min(Comparator.comparing(PieceAt::kind)
                        .thenComparing(piece -> !left.won().contains(piece)))
                .orElse(null);
        if (target == null) {
            return Optional.empty();
        }
        int capture = line.captureOf(target.point(), 0, end).orElseThrow();
        Motif motif = left.given().isEmpty() ? Motif.MATERIAL : Motif.EXCHANGE;
        // A slight fault is not worth a long line.
        int latest = lines.isSlight() ? LATEST / 3 : LATEST;
        boolean soon = IntStream.iterate(0, index -> index <= latest, index -> index + 2)
                .anyMatch(index -> line.gain(first, index + 1) >= LEAST
                        && line.taken(index).isPresent());
        boolean isShort = !lines.isSlight() || end <= LATEST;
        return (atOnce || soon) && isShort && lines.isForcedEnough(line, capture)
                ? Optional.of(new Tactic(motif, line.mover(capture), target, target, 0, line.moves(end)))
                : Optional.empty();
    }

    /** Where so many points are in hand. Of a fight that goes on and on only the start is sure, if that has most of them. */
    private static int endOfGain(PlayedLine line, int first, int points) {
        int end = IntStream.rangeClosed(1, line.horizon())
                .filter(index -> line.settled(index) == index && line.gain(first, index) >= points)
                .findFirst()
                .orElse(line.horizon());
        int sure = line.endOfCaptures(LATEST);
        return sure < end && 2 * line.gain(first, sure) > points ? sure : end;
    }

    /** A clear loss can force a side to give a piece up, but not by a move that the other line makes too. */
    private static boolean isGivenFreely(int capture, PlayedLine line, Comparison lines, int first) {
        PlayedLine other = first < 0 ? lines.bestLine() : lines.wholePlayedLine();
        return line.isGivenUp(capture)
                && (!lines.isClear()
                        || line.mover(capture - 1).kind() == PieceKind.SOLDIER
                        || other.moves(other.size()).contains(line.move(capture - 1)));
    }

    /** Whether the other line loses the piece on the same point. */
    private static boolean isLostAnyway(PieceAt piece, PlayedLine line, Comparison lines, int first) {
        PlayedLine played = lines.wholePlayedLine();
        Optional<Point> there =
                first < 0 ? lines.bestLine().whereLost(played.origin(1, piece.point())) : played.whereLost(piece);
        return there.isPresent() && there.equals(line.whereLost(piece));
    }
}
