package org.janggi.tactics.review;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.janggi.engine.rules.Side;

/** @param moves those of the main line, from the first on */
public record Review(List<Appraisal> moves) {
    public Review {
        moves = List.copyOf(moves);
    }

    /** Cho's winning chance after so many moves, from 0 to 1. */
    public double choChance(int moveCount) {
        Appraisal move = moves.get(Math.max(0, moveCount - 1));
        return LineText.forCho(moveCount == 0 ? move.best().score() : move.played(), move.side())
                .winChance();
    }

    /** From 0 to 100, if the side has moved. */
    public OptionalDouble accuracy(Side side) {
        return movesOf(side).mapToDouble(Appraisal::accuracy).average();
    }

    public long count(Side side, Fault fault) {
        return movesOf(side)
                .filter(move -> move.fault().equals(Optional.of(fault)))
                .count();
    }

    public List<Appraisal> faults(Collection<Side> sides) {
        return moves.stream()
                .filter(move -> sides.contains(move.side()) && move.fault().isPresent())
                .toList();
    }

    private Stream<Appraisal> movesOf(Side side) {
        return moves.stream().filter(move -> move.side() == side);
    }
}
