package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** The patterns that one move of a line makes on the board. Each counts only if the line then takes its target. */
final class Patterns {
    /** The target must fall to one of the winner's next two moves. */
    private static final int WITHIN_MOVES = 5;

    private final PlayedLine line;
    private final int start;
    private final Move move;
    private final AttackMap before;
    private final AttackMap after;
    private final List<Point> enemies;

    /** @param start the index of a move of the side that begins, after which both generals still stand */
    Patterns(PlayedLine line, int start) {
        this.line = line;
        this.start = start;
        move = line.move(start);
        before = AttackMap.of(line.before(start));
        after = AttackMap.of(line.before(start + 1));
        enemies = after.pointsOf(line.before(start).sideToMove().opponent());
    }

    /** The first pattern that holds for the most valuable piece that has one. */
    Optional<Tactic> find() {
        if (move.isPass()) {
            return Optional.empty();
        }
        for (Point target : enemies) {
            if (falls(target)) {
                Optional<Tactic> found = fork(target)
                        .or(() -> pin(target))
                        .or(() -> skewer(target))
                        .or(() -> discovery(target))
                        .or(() -> trap(target));
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Tactic> fork(Point target) {
        if (!moverThreatens(target)) {
            return Optional.empty();
        }
        return enemies.stream()
                .filter(other -> !other.equals(target) && moverThreatens(other) && !isSoldier(other))
                .findFirst()
                .map(other -> tactic(Motif.FORK, move.to(), target, other));
    }

    private Optional<Tactic> pin(Point target) {
        if (!isNewlyThreatened(target)) {
            return Optional.empty();
        }
        return uncoveredBy(target)
                .filter(attack -> worth(attack.to()) > worth(target))
                .findFirst()
                .map(attack -> tactic(Motif.PIN, attack.from(), target, attack.to()));
    }

    private Optional<Tactic> skewer(Point target) {
        Move front = line.move(start + 1);
        Move attack = new Move(move.to(), target);
        boolean holds = !front.isPass()
                && line.move(start + 2).equals(attack)
                && !after.allows(attack)
                && moverThreatens(front.from())
                && AttackMap.isBetween(front.from(), attack);
        return holds ? Optional.of(tactic(Motif.SKEWER, move.to(), target, front.from())) : Optional.empty();
    }

    /** The uncovered attack is on the target, or on something greater while the moved piece attacks the target. */
    private Optional<Tactic> discovery(Point target) {
        return enemies.stream()
                .filter(point -> point.equals(target) || (moverThreatens(target) && worth(point) >= worth(target)))
                .flatMap(point -> after.attacksOn(point).stream())
                .filter(attack -> !attack.from().equals(move.to()) && !before.allows(attack) && after.threatens(attack))
                .findFirst()
                .map(attack -> tactic(
                        after.isScreen(move.to(), attack) ? Motif.SCREEN : Motif.DISCOVERY,
                        attack.from(),
                        target,
                        move.to()));
    }

    private Optional<Tactic> trap(Point target) {
        if (line.before(start + 1).inCheck()
                || isSoldier(target)
                || after.at(target).kind().staysInPalace()
                || after.canEscape(target)) {
            return Optional.empty();
        }
        return after.bestCapture(target)
                .map(attack -> after.allows(new Move(move.to(), target)) ? move.to() : attack.from())
                .map(attacker -> tactic(Motif.TRAPPED, attacker, target, target));
    }

    /** The attacks that only this piece holds off. */
    private Stream<Move> uncoveredBy(Point shield) {
        AttackMap open = after.without(shield);
        return enemies.stream()
                .filter(point -> !point.equals(shield))
                .flatMap(point -> open.attacksOn(point).stream())
                .filter(attack -> !after.allows(attack) && open.threatens(attack));
    }

    private boolean isNewlyThreatened(Point target) {
        return after.attacksOn(target).stream().anyMatch(attack -> !before.allows(attack))
                || uncoveredBy(target).anyMatch(attack -> attack.from().equals(move.to()));
    }

    private boolean moverThreatens(Point target) {
        return after.threatens(new Move(move.to(), target));
    }

    /** Whether the line takes a piece soon, and is ahead once the captures on its point are over. */
    private boolean falls(Point target) {
        OptionalInt capture = line.captureOf(target, start + 1, start + WITHIN_MOVES);
        return capture.isPresent()
                && after.at(target).kind() != PieceKind.GENERAL
                && (line.gain(start + 1, line.endOfCaptures(capture.getAsInt())) > 0
                        || (worth(target) == PieceKind.CHARIOT.points()
                                && line.gain(start + 1, line.endOfExchange(capture.getAsInt())) > 0));
    }

    private boolean isSoldier(Point point) {
        return after.at(point).kind() == PieceKind.SOLDIER;
    }

    private int worth(Point point) {
        return AttackMap.worth(after.at(point));
    }

    private Tactic tactic(Motif motif, Point attacker, Point target, Point other) {
        int capture = line.captureOf(target, start + 1, start + WITHIN_MOVES).orElseThrow();
        return new Tactic(motif, piece(attacker), piece(target), piece(other), start, line.moves(capture + 1));
    }

    private PieceAt piece(Point point) {
        return line.origin(start + 1, point);
    }
}
