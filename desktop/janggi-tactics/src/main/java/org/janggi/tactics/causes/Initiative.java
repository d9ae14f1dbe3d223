package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.rules.PieceKind;

/**
 * A run of checks and attacks by the side that begins a line, which the other line does not have. One such move proves
 * little, since most positions have an attack that is simply answered. So it takes two in a row, or one and then a gain.
 *
 * @param first -1 for the replies, against which the played move's capture counts, and 0 for the best line
 * @param blows the indexes of the moves that check, attack or take
 * @param cost the points by which the two lines differ
 */
record Initiative(Reason.Role role, PlayedLine line, int first, List<Integer> blows, int cost) {
    /** The side's fourth move is the last that counts. */
    private static final int LATEST = 6;

    /** @param role the reply's or the better move's */
    static Initiative of(Reason.Role role, Comparison lines) {
        boolean better = role == Reason.Role.BETTER;
        PlayedLine line = lines.lineOf(role);
        PlayedLine other = better ? lines.wholePlayedLine() : lines.bestLine();
        return new Initiative(
                role,
                line,
                better ? 0 : -1,
                IntStream.iterate(0, index -> index <= LATEST && index < line.size(), index -> index + 2)
                        .filter(index -> !other.moves(index + 3).contains(line.move(index)) && isBlow(line, index))
                        .boxed()
                        .toList(),
                lines.cost());
    }

    /** The run as a cause, if it begins soon, and costs nothing unless it is aimed at the general. */
    Optional<Reason> reason() {
        if (beginsSoon() && guardsTaken() > 1) {
            return Optional.of(new Reason(role, Effect.STORMS_PALACE, line.mover(0)));
        }
        if (blows.size() < 2 || !beginsSoon()) {
            return Optional.empty();
        }
        boolean inARow = isUnbroken();
        boolean storms = inARow && blows.stream().filter(this::hitsThePalace).count() >= 2;
        boolean presses = gains()
                ? blows.get(1) - blows.get(0) <= 4
                : inARow
                        && blows.stream()
                                .limit(2)
                                .allMatch(index -> Sentences.forcingEffect(line.from(index))
                                        .isPresent())
                        && line.gain(first, end()) == 0
                        && IntStream.iterate(1, index -> index < end(), index -> index + 2)
                                .allMatch(index -> line.taken(index).isEmpty() || line.takesBack(index));
        return Optional.of(new Reason(role, storms ? Effect.STORMS_PALACE : Effect.PRESSES, line.mover(0)))
                .filter(found -> storms || presses);
    }

    boolean beginsSoon() {
        return !blows.isEmpty() && blows.get(0) <= 2;
    }

    /** Whether the second blow follows the first at once. */
    boolean isUnbroken() {
        return blows.size() > 1 && blows.get(1) - blows.get(0) == 2;
    }

    /** Whether it ends with a piece in hand, which the line does not give back and the other does not get. */
    boolean gains() {
        return Math.min(cost, Math.min(line.gain(first, end()), line.gain(first, line.horizon())))
                >= PieceKind.SOLDIER.points();
    }

    /** The index after the moves that are worth telling: two blows, and more while they check or take in a row. */
    int end() {
        int last = blows.stream()
                .limit(2)
                .filter(index -> index <= blows.get(0) + 4)
                .reduce(0, Math::max);
        while (blows.contains(last + 2)
                && (hitsThePalace(last + 2) || line.taken(last + 2).isPresent())) {
            last += 2;
        }
        return Math.max(last + 1, line.endOfCaptures(last));
    }

    private static boolean isBlow(PlayedLine line, int index) {
        return !line.takesBack(index)
                && FollowUps.strike(line.from(index))
                        .filter(found -> found.effect() != Effect.BREAKS_SOLDIERS
                                && (found.effect() != Effect.INVADES
                                        || index == 0
                                        || !line.mover(index).equals(line.mover(0))))
                        .isPresent();
    }

    private long guardsTaken() {
        return IntStream.iterate(0, index -> index < end(), index -> index + 2)
                .filter(index -> line.taken(index)
                        .filter(piece -> piece.kind() == PieceKind.GUARD)
                        .isPresent())
                .count();
    }

    private boolean hitsThePalace(int index) {
        return line.before(index + 1).inCheck()
                || line.taken(index)
                        .filter(piece -> piece.kind().staysInPalace())
                        .isPresent();
    }
}
