package org.janggi.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.janggi.computer.eval.Evaluator;
import org.janggi.computer.eval.Features;
import org.janggi.computer.eval.Material;
import org.janggi.computer.eval.Network;
import org.janggi.computer.eval.TermList;
import org.janggi.computer.eval.Weights;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    private static final RuleSet RULES = RuleSet.TOURNAMENT;

    private final TermList terms = new TermList();
    private final Board board = GameState.start(RULES, Position.start()).toBoard();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theEngineUpdatedMoveByMoveAgreesWithTheTrainer(boolean mirrored) throws IOException {
        float[][] rows = Gradient.split(shipped());
        // The shipped weights are nearly the same on both wings, which would hide a wrong one.
        for (int input = 0; input < Features.INPUTS; input += Point.FILES) {
            Arrays.fill(rows[input], 0.2f);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Gradient.join(rows, mirrored).write(file);
        Weights weights = Weights.read(new ByteArrayInputStream(file.toByteArray()));
        assertThat(weights.mirrored()).isEqualTo(mirrored);
        // In whole steps of the engine's, so that its rounding hides no fault.
        float[] values = weights.values();
        for (int i = 0; i < values.length; i++) {
            float steps = i < weights.output(true) ? 255 : i < weights.term(0) ? 256 : 800;
            values[i] = Math.round(values[i] * steps) / steps;
        }

        assertAgreeThroughAGame(weights, 4);
    }

    @Test
    void theEnginesRoundingChangesTheShippedScoresLittle() throws IOException {
        assertAgreeThroughAGame(shipped(), 30);
    }

    private static Weights shipped() throws IOException {
        try (InputStream in = Network.class.getResourceAsStream("janggi.net")) {
            return Weights.read(in);
        }
    }

    private void assertAgreeThroughAGame(Weights weights, float tolerance) {
        Gradient trainer = new Gradient(weights);
        Evaluator engine = new Evaluator(new Network(weights), 200);
        engine.reset(board, RULES);
        Random random = new Random(2);
        int[] moves = new int[Board.MAX_MOVES];
        int ply = 0;
        for (int count; ply < 150 && (count = board.legalMoves(RULES, moves, 0)) > 0; ply++) {
            engine.push(moves[0]);
            engine.pop(moves[0]);
            int move = moves[random.nextInt(count)];
            engine.push(move);
            board.make(move);
            if (random.nextBoolean()) {
                float expected = Network.SCALE * trainer.predict(new Sample(board, RULES, 0, terms), false);
                float actual = engine.evaluate(board.sideToMove());
                assertThat(actual).isCloseTo(expected, within(tolerance));
            }
        }
        assertThat(ply).isGreaterThan(40);
    }

    /** Random weights in whole steps of the engine's, so that any term that only one of the two counts shows. */
    @ParameterizedTest
    @EnumSource(names = {"TOURNAMENT", "POINTS", "CHECKMATE"})
    void theEngineCountsTheSameTermsAsTheTrainer(RuleSet rules) {
        Random random = new Random(1);
        Weights weights = new Weights(1, false);
        for (int i = weights.term(0); i < weights.values().length; i++) {
            weights.values()[i] = (random.nextInt(201) - 100) / 800f;
        }
        Gradient trainer = new Gradient(weights);
        Evaluator engine = new Evaluator(new Network(weights), 300);
        int[] moves = new int[Board.MAX_MOVES];
        for (int game = 0; game < 8; game++) {
            Board played = GameState.start(rules, Position.start()).toBoard();
            engine.reset(played, rules);
            for (int ply = 0, count; ply < 250 && (count = played.legalMoves(RuleSet.CHECKMATE, moves, 0)) > 0; ply++) {
                engine.push(moves[0]);
                engine.pop(moves[0]);
                int move = moves[random.nextInt(count)];
                engine.push(move);
                played.make(move);
                assertThat((float) engine.evaluate(played.sideToMove()))
                        .isCloseTo(
                                Network.SCALE * trainer.predict(new Sample(played, rules, 0, terms), false),
                                within(2f));
            }
        }
    }

    @Test
    void theTermsAreThoseThatAPlainLookAtTheBoardFinds() {
        Random random = new Random(3);
        int[] moves = new int[Board.MAX_MOVES];
        for (int game = 0; game < 8; game++) {
            Board played = GameState.start(RuleSet.CHECKMATE, Position.start()).toBoard();
            for (int ply = 0, count; ply < 250 && (count = played.legalMoves(RuleSet.CHECKMATE, moves, 0)) > 0; ply++) {
                played.make(moves[random.nextInt(count)]);
                IntStream.Builder expected = IntStream.builder();
                new ReferenceFeatures(played, played.sideToMove() == Side.CHO ? 0 : 1, expected).list();
                short[] listed = terms.of(played, RuleSet.CHECKMATE, new Material());

                assertThat(IntStream.range(0, listed.length)
                                .map(i -> listed[i])
                                .sorted()
                                .toArray())
                        .isEqualTo(expected.build().sorted().toArray());
            }
        }
    }

    @Test
    void aNetworkOfAnotherFormatIsRefused() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Weights(1, false).write(out);
        byte[] older = out.toByteArray();
        older[3]--;
        assertThatIOException()
                .isThrownBy(() -> Weights.read(new ByteArrayInputStream(older)))
                .withMessageContaining("not a network of this version");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, -3e38f})
    void aNetworkWithAnImpossibleWeightIsRefused(float weight) throws IOException {
        Weights weights = new Weights(1, false);
        weights.values()[7] = weight;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        weights.write(out);

        assertThatIOException()
                .isThrownBy(() -> Weights.read(new ByteArrayInputStream(out.toByteArray())))
                .withMessageContaining("damaged");
    }

    @Test
    void stepsBringAPositionToItsTarget() throws IOException {
        float[][] rows = Gradient.split(Train.weightsOf(null, 8));
        Gradient gradient = new Gradient(rows, false);
        Adam adam = new Adam(rows, 0);
        Sample sample = new Sample(board, RULES, 0.8f, terms);
        for (int step = 0; step < 300; step++) {
            gradient.learn(sample, step % 2 == 0);
            adam.step(gradient.slopes, 0.001f);
        }
        assertThat(Gradient.chance(gradient.predict(sample, false))).isCloseTo(0.8f, within(0.02f));
    }

    @Test
    void theIntervalIsThatOfThePairs() {
        Standings standings = new Standings();
        for (int i = 0; i < 50; i++) {
            standings.addPair(1, 1);
            standings.addPair(1, 0);
        }
        assertThat(standings.score()).isEqualTo("200 games: 75.0% (95%: 69.9 to 80.1)");
    }

    @Test
    void aCleanSweepIsNotCertain() {
        Standings standings = new Standings();
        for (int i = 0; i < 10; i++) {
            standings.addPair(1, 1);
        }
        assertThat(standings.score()).isEqualTo("20 games: 100.0% (95%: 80.4 to 100.0)");
    }
}
