package org.janggi.tactics.causes;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.tactics.engine.EngineJob;

/**
 * The ground that one piece gains in the course of a line.
 *
 * @param piece where it stands when the line begins
 */
record Advance(Reason.Role role, PlayedLine line, PieceAt piece) {
    /** Counted from 0 at a side's own edge: the first rank of the far half. */
    private static final int FAR_HALF = Point.RANKS / 2;

    /** The side's pieces that get further in its line than in the other. Beside a fight, that is not what matters. */
    static List<Advance> all(Reason.Role role, Comparison lines) {
        PlayedLine line = lines.lineOf(role);
        if (line.hasFight(0, line.horizon())) {
            return List.of();
        }
        return IntStream.iterate(0, index -> index < line.horizon(), index -> index + 2)
                .mapToObj(line::mover)
                .distinct()
                .map(piece -> new Advance(role, line, piece))
                .filter(advance -> advance.reason().isPresent() && !advance.comesAnyway(lines))
                .toList();
    }

    /** What it is called, if the piece gets far enough for a player to see it, and is not taken. */
    Optional<Reason> reason() {
        return post().filter(point -> rank(point) > rank(piece.point()))
                .map(point -> switch (piece.kind()) {
                    case SOLDIER -> rank(point) >= FAR_HALF ? Effect.MARCHES : null;
                    case HORSE ->
                        rank(point) >= FAR_HALF - 1 && point.file() % (Point.FILES - 1) != 0 ? Effect.GAINS_POST : null;
                    case CHARIOT -> rank(point) > FAR_HALF && rank(piece.point()) < FAR_HALF ? Effect.GETS_IN : null;
                    default -> null;
                })
                .map(effect -> new Reason(role, effect, piece));
    }

    /** Where the piece stands once the line is quiet. */
    Optional<Point> post() {
        return line.follow(piece.point(), line.horizon());
    }

    /** The index after the piece's last move. */
    int end() {
        return 1
                + IntStream.range(0, line.horizon())
                        .filter(index -> line.mover(index).equals(piece))
                        .max()
                        .orElse(0);
    }

    /**
     * What its side's score falls by, once the line is quiet, if the piece is put back where it began. It is 0 where
     * that changes what can be taken, which would measure something else.
     */
    int worth(Prover prover) throws IOException {
        GameState end = line.before(line.horizon());
        Map<Point, Piece> pieces = new HashMap<>(end.position().pieces());
        if (pieces.containsKey(piece.point()) || !EngineJob.canSearch(end)) {
            return 0;
        }
        pieces.put(piece.point(), pieces.remove(post().orElseThrow()));
        GameState undone = GameState.start(end.rules(), Position.of(pieces, end.sideToMove()));
        if (!EngineJob.canSearch(undone)
                || undone.inCheck()
                || undone.isInCheck(end.sideToMove().opponent())) {
            return 0;
        }
        Line with = prover.job().best(end, prover.limits());
        Line without = prover.job().best(undone, prover.limits());
        boolean hangs =
                !without.move().equals(with.move()) && AttackMap.of(undone).threatens(without.move());
        int change = with.score().value() - without.score().value();
        return hangs ? 0 : end.sideToMove() == piece.side() ? change : -change;
    }

    private boolean comesAnyway(Comparison lines) {
        boolean better = role == Reason.Role.BETTER;
        PlayedLine other = better ? lines.wholePlayedLine() : lines.bestLine();
        return other.follow(piece.point(), other.horizon() + 1)
                .filter(point -> rank(point) >= rank(post().orElseThrow()))
                .isPresent();
    }

    private int rank(Point point) {
        return Effects.ownRank(piece.side(), point);
    }
}
