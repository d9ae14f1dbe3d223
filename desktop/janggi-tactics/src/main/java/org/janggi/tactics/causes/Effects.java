package org.janggi.tactics.causes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Side;

/** What the first move of a line does on the board. An effect counts only if it lasts through the line. */
final class Effects {
    /** The moves of either side through which an effect must last. */
    private static final int LASTING = 5;

    static final int OPENING_TURNS = 15;

    /** The points that a chariot must gain or lose for it to be seen. */
    private static final int MANY_POINTS = 4;

    private static final int PALACE_RANKS = 3;
    private static final int CENTRE_FILE = 4;

    private final Reason.Role role;
    private final PlayedLine line;
    private final Move move;
    private final Side side;
    private final AttackMap before;
    private final AttackMap after;
    private final int end;
    private final List<Reason> found = new ArrayList<>();

    private Effects(Reason.Role role, PlayedLine line) {
        this.role = role;
        this.line = line;
        move = line.move(0);
        side = line.before(0).sideToMove();
        before = AttackMap.of(line.before(0));
        after = AttackMap.of(line.before(1));
        end = IntStream.rangeClosed(1, Math.min(LASTING, line.size()))
                .filter(index -> AttackMap.hasBothGenerals(line.before(index)))
                .max()
                .orElse(1);
    }

    /** What the move does for its side, the most telling first. */
    static List<Reason> gains(Reason.Role role, PlayedLine line) {
        return collect(role, line, effects -> {
            effects.findGains();
            effects.add(
                    FollowUps.find(line).isPresent(),
                    Effect.PREPARES,
                    line.move(0).from());
        });
    }

    /** The same without what it prepares. */
    static List<Reason> directGains(PlayedLine line) {
        return collect(Reason.Role.REPLY, line, Effects::findGains);
    }

    /** What the move does against its own side, the most telling first. */
    static List<Reason> harms(PlayedLine line) {
        return collect(Reason.Role.PLAYED, line, Effects::findHarms);
    }

    static boolean has(List<Reason> some, Effect effect) {
        return some.stream().anyMatch(reason -> reason.effect() == effect);
    }

    private static List<Reason> collect(Reason.Role role, PlayedLine line, Consumer<Effects> find) {
        if (line.size() == 0 || !AttackMap.hasBothGenerals(line.before(1))) {
            return List.of();
        }
        Effects effects = new Effects(role, line);
        find.accept(effects);
        effects.found.sort(Comparator.comparing(Reason::effect));
        return List.copyOf(effects.found);
    }

    private void findGains() {
        if (move.isPass()) {
            return;
        }
        Point general = after.pointsOf(side.opponent()).get(0);
        add(line.before(1).inCheck(), Effect.CHECKS, general);
        add(line.before(1).inBikjang() && !line.before(0).inBikjang(), Effect.BIKJANG, general);
        findCapture();
        if (isTakenAtOnce()) {
            return;
        }
        findAttack();
        findDefence();
        findPost();
        for (Point point : unmoved(side)) {
            findFreedom(point);
        }
        for (Point point : unmoved(side.opponent())) {
            findHindrance(point);
            add(!isPinned(0, point) && isPinned(1, point) && isPinned(Math.min(end, 3), point), Effect.PINS, point);
        }
    }

    private void findHarms() {
        add(move.isPass(), Effect.PASSES, move.from());
        if (move.isPass() || isTakenAtOnce() || line.taken(0).isPresent()) {
            findCapture();
            found.removeIf(reason -> reason.effect() != Effect.TRADES && reason.effect() != Effect.PASSES);
            if (is(move.from(), PieceKind.SOLDIER) && line.taken(0).isEmpty()) {
                unmoved(side).forEach(point -> add(isLeftAlone(point, 1), Effect.SPLITS_SOLDIERS, point));
            }
            return;
        }
        add(
                is(move.from(), PieceKind.HORSE)
                        && Stream.of(1, end)
                                .allMatch(index -> line.follow(move.from(), index)
                                        .filter(at -> ownRank(at) < ownRank(move.from()))
                                        .isPresent()),
                Effect.RETREATS,
                move.from());
        add(
                line.size() >= LASTING
                        && line.before(1).inCheck()
                        && line.checks(LASTING) == 1
                        && line.gain(0, end) <= 0,
                Effect.CHECKS_IN_VAIN,
                move.from());
        int reach = reach(0, move.from());
        if (is(move.from(), PieceKind.CHARIOT)) {
            add(staysAtMost(move.from(), Math.min(reach - MANY_POINTS, reach / 2)), Effect.CRAMPS_CHARIOT, move.from());
        }
        add(is(move.from(), PieceKind.CANNON) && staysAtMost(move.from(), 0), Effect.STRANDS_CANNON, move.from());
        for (Point point : unmoved(side)) {
            findHindrance(point);
        }
        for (Point point : before.pointsOf(side)) {
            add(isLeftAlone(point, 1), Effect.SPLITS_SOLDIERS, point);
        }
        add(line.size() > 2 && line.move(2).equals(new Move(move.to(), move.from())), Effect.RETURNS, move.from());
    }

    private void findCapture() {
        Optional<Piece> taken = line.taken(0);
        if (taken.isPresent() && !isTakenAtOnce()) {
            add(true, Effect.TAKES, move.to());
        } else if (taken.isPresent()) {
            add(taken.get().kind() == PieceKind.GUARD, Effect.REMOVES_GUARD, move.to());
            if (taken.get().kind() == PieceKind.SOLDIER) {
                unmoved(side.opponent()).forEach(point -> add(isLeftAlone(point, 2), Effect.BREAKS_SOLDIERS, point));
            }
            add(line.gain(0, 2) == 0 || line.gain(0, line.endOfCaptures(0)) == 0, Effect.TRADES, move.to());
        } else if (isTakenAtOnce()
                && line.taken(2).isPresent()
                && line.move(2).to().equals(move.to())) {
            add(line.gain(0, 3) == 0, Effect.TRADES, line.move(1).from());
        }
    }

    /** The line must show that the attack is heeded, or made good. */
    private void findAttack() {
        Move last = line.before(0).lastMove();
        for (Point target : unmoved(side.opponent())) {
            if (is(target, PieceKind.GENERAL)
                    || (is(target, PieceKind.SOLDIER) && line.before(1).inCheck())
                    || line.size() < 2
                    || before.bestCapture(target).isPresent()
                    || after.bestCapture(target).isEmpty()
                    || after.attacksOn(target).stream()
                            .noneMatch(attack -> !before.allows(attack) && after.threatens(attack))) {
                continue;
            }
            if (line.move(1).from().equals(target) && line.taken(1).isPresent() && line.gain(1, 3) == 0) {
                // That is an offer to trade.
                continue;
            }
            boolean flees = line.move(1).from().equals(target);
            boolean heeded = flees || (end > 1 && map(2).bestCapture(target).isEmpty());
            boolean chased = flees
                    && line.taken(1).isEmpty()
                    && last != null
                    && last.to().equals(target);
            add(heeded || line.captureOf(target, 1, end).isPresent(), chased ? Effect.CHASES : Effect.ATTACKS, target);
        }
    }

    private void findDefence() {
        for (Point point : before.pointsOf(side)) {
            boolean moved = point.equals(move.from());
            add(
                    !is(point, PieceKind.GENERAL)
                            // A check only puts off the capture.
                            && (moved || !line.before(1).inCheck())
                            && before.bestCapture(point).isPresent()
                            && after.bestCapture(moved ? move.to() : point).isEmpty()
                            && line.captureOf(point, 0, end).isEmpty(),
                    moved ? Effect.ESCAPES : Effect.PROTECTS,
                    point);
            add(
                    !moved
                            && !is(point, PieceKind.GENERAL)
                            && !after.attacksOn(point).isEmpty()
                            && !before.guards(move.from(), point)
                            && after.guards(move.to(), point),
                    Effect.GUARDS,
                    point);
        }
    }

    /** What the moved piece has from its new point. */
    private void findPost() {
        Point from = move.from();
        Optional<Point> last = line.follow(from, end);
        if (last.isEmpty() || last.get().equals(from)) {
            return;
        }
        if (is(from, PieceKind.CHARIOT)) {
            add(
                    !isBehindSoldiers(from) && isBehindSoldiers(move.to()) && isBehindSoldiers(last.get()),
                    Effect.INVADES,
                    from);
            add(
                    from.file() != move.to().file()
                            && pointsAhead(after, move.to()) >= MANY_POINTS
                            && pointsAhead(before, from) < MANY_POINTS,
                    Effect.TAKES_FILE,
                    from);
            findFreedom(from);
        }
        add(pointsInPalace(after, move.to()) > 0 && pointsInPalace(before, from) == 0, Effect.AIMS_AT_PALACE, from);
        add(
                is(from, PieceKind.SOLDIER)
                        && !hasNeighbour(0, from)
                        && hasNeighbour(1, from)
                        && hasNeighbour(end, from),
                Effect.JOINS_SOLDIERS,
                from);
        add(
                is(from, PieceKind.HORSE)
                        && ownRank(move.to()) > Math.max(ownRank(from), PALACE_RANKS - 1)
                        && ownRank(last.get()) > ownRank(from)
                        && Math.abs(move.to().file() - CENTRE_FILE) <= 2,
                Effect.ADVANCES,
                from);
        add(
                is(from, PieceKind.GENERAL)
                        ? ownRank(from) > 0 && ownRank(move.to()) == 0
                        : is(from, PieceKind.GUARD) && ownRank(from) == 0 && ownRank(move.to()) == 1,
                Effect.BUILDS_PALACE,
                from);
        if (line.before(0).position().turn() <= OPENING_TURNS) {
            boolean centred = move.to().file() == CENTRE_FILE && ownRank(move.to()) == PALACE_RANKS - 1;
            add(is(from, PieceKind.CANNON) && centred, Effect.CENTRES_CANNON, from);
            add(
                    ownRank(from) == 0
                            && ownRank(move.to()) > 0
                            && !after.at(move.to()).kind().staysInPalace(),
                    Effect.DEVELOPS,
                    from);
        }
    }

    private void findFreedom(Point point) {
        int reach = reach(0, point);
        if (is(point, PieceKind.CHARIOT)) {
            add(
                    reach(1, point) >= reach + MANY_POINTS - 1 && reach(end, point) >= reach + MANY_POINTS - 1,
                    Effect.FREES_CHARIOT,
                    point);
        } else if (usesNewMove(point)) {
            add(isLeaper(point), Effect.UNBLOCKS, point);
            add(is(point, PieceKind.CANNON) && isScreenInLine(point), Effect.GIVES_SCREEN, point);
        }
    }

    private void findHindrance(Point point) {
        int reach = reach(0, point);
        if (is(point, PieceKind.CHARIOT)) {
            add(staysAtMost(point, Math.min(reach - MANY_POINTS + 1, reach * 2 / 3)), Effect.SHUTS_CHARIOT, point);
        } else if (isLeaper(point) && !before.allows(new Move(point, move.to()))) {
            boolean stays = line.follow(move.from(), end).equals(Optional.of(move.to()));
            add(stays && reach > 0 && staysAtMost(point, reach / 2), Effect.BLOCKS, point);
        } else if (is(point, PieceKind.CANNON)) {
            boolean jumpedOver =
                    before.reach(point).stream().anyMatch(to -> AttackMap.isBetween(move.from(), new Move(point, to)));
            add(jumpedOver && staysAtMost(point, reach / 3), Effect.REMOVES_SCREEN, point);
        }
    }

    private boolean isPinned(int index, Point point) {
        return !is(point, PieceKind.SOLDIER)
                && !before.at(point).kind().staysInPalace()
                && !line.before(index).isInCheck(side.opponent())
                && line.follow(point, index).equals(Optional.of(point))
                && map(index).isPinned(point);
    }

    private boolean usesNewMove(Point point) {
        return laterMoves(point)
                .anyMatch(later -> !before.allows(later)
                        && after.allows(later)
                        && !later.to().equals(move.from()));
    }

    private boolean isScreenInLine(Point cannon) {
        return laterMoves(cannon).anyMatch(later -> AttackMap.isBetween(move.to(), later));
    }

    private Stream<Move> laterMoves(Point from) {
        return line.moves(LASTING).stream().filter(later -> later.from().equals(from));
    }

    private boolean staysAtMost(Point point, int points) {
        return line.follow(point, end).isPresent() && reach(1, point) <= points && reach(end, point) <= points;
    }

    /** How many points the piece that began on a point reaches before a move of the line. */
    private int reach(int index, Point point) {
        return line.follow(point, index).map(at -> map(index).reach(at).size()).orElse(0);
    }

    private boolean isLeftAlone(Point point, int index) {
        return is(point, PieceKind.SOLDIER)
                && index <= end
                && line.follow(point, index).isPresent()
                && hasNeighbour(0, point)
                && !hasNeighbour(index, point)
                && !hasNeighbour(end, point);
    }

    private boolean hasNeighbour(int index, Point soldier) {
        Position position = line.before(index).position();
        return line.follow(soldier, index).stream()
                .anyMatch(at -> IntStream.of(at.file() - 1, at.file() + 1)
                        .filter(file -> Point.exists(file, at.rank()))
                        .anyMatch(file -> before.at(soldier).equals(position.pieceAt(new Point(file, at.rank())))));
    }

    private long pointsAhead(AttackMap map, Point from) {
        return map.reach(from).stream()
                .filter(to -> ownRank(to) > ownRank(from))
                .count();
    }

    private long pointsInPalace(AttackMap map, Point from) {
        return map.reach(from).stream()
                .filter(to -> to.inPalaceOf(side.opponent()))
                .count();
    }

    private boolean isBehindSoldiers(Point point) {
        return ownRank(point) >= Point.RANKS - PALACE_RANKS;
    }

    private int ownRank(Point point) {
        return ownRank(side, point);
    }

    /** From 0 at a side's own edge. */
    static int ownRank(Side side, Point point) {
        return side == Side.CHO ? point.rank() : Point.RANKS - 1 - point.rank();
    }

    private boolean isTakenAtOnce() {
        return line.taken(1).isPresent() && line.move(1).to().equals(move.to());
    }

    /** A side's pieces that the move neither moves nor takes. */
    private List<Point> unmoved(Side of) {
        return before.pointsOf(of).stream()
                .filter(point -> !point.equals(move.from()) && !point.equals(move.to()))
                .toList();
    }

    private boolean isLeaper(Point point) {
        return is(point, PieceKind.HORSE) || is(point, PieceKind.ELEPHANT);
    }

    private boolean is(Point point, PieceKind kind) {
        return before.at(point).kind() == kind;
    }

    private AttackMap map(int index) {
        return index == 0 ? before : index == 1 ? after : AttackMap.of(line.before(index));
    }

    private void add(boolean holds, Effect effect, Point subject) {
        if (holds) {
            found.add(new Reason(role, effect, new PieceAt(before.at(subject), subject)));
        }
    }
}
