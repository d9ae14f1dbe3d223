package org.janggi.lab;

import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.janggi.computer.eval.Codes;
import org.janggi.computer.eval.Features;
import org.janggi.computer.eval.Network;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;

/** A position as its {@link Features}, with the chance of winning that the side to move should be given. */
final class Sample {
    /** Nearer the limit the score is the limit's and not the position's. */
    private static final int FEWEST_MOVES_LEFT = 45;

    /** Each {@linkplain Network#at piece on its point}, and then the terms that count for the side to move. */
    final short[] features;

    final int pieces;
    final int toMove;
    /** From 0 for an empty board to 1 for a full one. */
    final float fullness;

    final float target;

    Sample(Board board, float target) {
        this.target = target;
        toMove = board.sideToMove() == Side.CHO ? 0 : 1;
        short[] found = new short[Point.COUNT + Views.MOST];
        int count = 0;
        int[] points = new int[2];
        for (int point = 0; point < Point.COUNT; point++) {
            int code = board.codeAt(point);
            if (code != Board.EMPTY) {
                found[count++] = (short) Network.at(code, point);
                points[Codes.side(code)] += Codes.points(code);
            }
        }
        pieces = count;
        fullness = (float) (points[0] + points[1]) / Features.FULL_BOARD;
        ShortBuffer terms = ShortBuffer.wrap(found).position(count);
        new Views(board, toMove, term -> terms.put((short) term)).list();
        int chosLead = (int) (2 * (points[0] - points[1] - RuleSet.TOURNAMENT.compensation(Side.HAN)));
        terms.put((short) Features.lead(toMove == 0 ? chosLead : -chosLead));
        features = Arrays.copyOf(found, terms.position());
    }

    /**
     * The quiet positions of a game: those that the search will ask about.
     *
     * @param hindsight how much the next position's target counts beside this one's score: 1 would teach only the result
     */
    static List<Sample> of(PlayedGame game, double hindsight) {
        Board board = GameState.start(RuleSet.TOURNAMENT, Position.ofFen(game.start()))
                .toBoard();
        double[] targets = new double[game.plies().size() + 1];
        boolean choEnds = (board.sideToMove() == Side.CHO) == (game.plies().size() % 2 == 0);
        targets[game.plies().size()] = game.choWon() == choEnds ? 1 : 0;
        for (int i = game.plies().size() - 1; i >= 0; i--) {
            targets[i] = hindsight * (1 - targets[i + 1])
                    + (1 - hindsight) * new Score(game.plies().get(i).score()).winChance();
        }
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < game.plies().size(); i++) {
            PlayedGame.Ply ply = game.plies().get(i);
            int to = Board.to(ply.move());
            boolean captures = to != Board.from(ply.move()) && board.codeAt(to) != Board.EMPTY;
            Score score = new Score(ply.score());
            if (!captures
                    && !board.inCheck()
                    && !board.generalsFace()
                    && !score.isDecisive()
                    && board.movesToLimit(RuleSet.TOURNAMENT) >= FEWEST_MOVES_LEFT) {

                samples.add(new Sample(board, (float) targets[i]));
            }
            board.make(ply.move());
        }
        return samples;
    }
}
