package org.janggi.lab;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.janggi.computer.eval.Codes;
import org.janggi.computer.eval.Features;
import org.janggi.computer.eval.Weights;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Fit the evaluation to games of self-play.")
final class Train implements Callable<Integer> {
    private static final int BATCH = 2048;
    private static final int GAMES_PER_HELD_OUT = 40;
    private static final float LOG_ODDS_PER_POINT = 0.2f;

    @Parameters(arity = "1..*", paramLabel = "GAMES")
    List<Path> files = List.of();

    @Option(names = "--network", description = "One to go on from, in place of a new one.")
    @Nullable
    Path network;

    @Option(names = "--output", required = true)
    Path output = Path.of("");

    @Option(names = "--hidden", description = "The width of a new network.")
    int hidden = 64;

    @Option(names = "--epochs")
    int epochs = 6;

    @Option(names = "--rate", description = "At first. It falls to nothing.")
    float rate = 0.003f;

    @Option(names = "--decay")
    float decay = 0.1f;

    @Option(
            names = "--hindsight",
            description = "The lambda of temporal-difference learning: how much later scores count.")
    double hindsight = 0.85;

    private final Random random = new Random(1);
    private final List<Sample> samples = new ArrayList<>();
    private final List<Sample> heldOut = new ArrayList<>();

    /** Those in a file; without one, the pieces' points and a network that says nothing yet. */
    static Weights weightsOf(@Nullable Path file, int hidden) throws IOException {
        if (file != null) {
            try (InputStream in = Files.newInputStream(file)) {
                return Weights.read(in);
            }
        }
        Weights weights = new Weights(hidden);
        Random noise = new Random(0);
        for (int i = 0; i < weights.output(true); i++) {
            weights.values()[i] = i < weights.bias() ? (float) (0.03 * noise.nextGaussian()) : 0.3f;
        }
        for (int term = 0; Features.group(term) < Codes.KINDS; term++) {
            weights.values()[weights.term(term)] = LOG_ODDS_PER_POINT * Codes.points(Features.group(term));
            weights.values()[weights.term(term) + 1] = weights.values()[weights.term(term)];
        }
        return weights;
    }

    @Override
    public Integer call() throws IOException {
        for (Path file : files) {
            read(file);
        }
        System.out.printf("%,d positions, and %,d held out%n", samples.size(), heldOut.size());
        float[][] rows = Gradient.split(weightsOf(network, hidden));
        Gradient gradient = new Gradient(rows);
        Adam adam = new Adam(rows, decay);
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(samples, random);
            double error = 0;
            for (int i = 0; i < samples.size(); i++) {
                error += gradient.learn(samples.get(i), random.nextBoolean());
                if ((i + 1) % BATCH == 0) {
                    adam.step(gradient.slopes, (float) (rate * (1 - (epoch + (double) i / samples.size()) / epochs)));
                }
            }
            double heldOutError = heldOut.stream()
                    .mapToDouble(
                            sample -> Math.pow(Gradient.chance(gradient.predict(sample, false)) - sample.target, 2))
                    .average()
                    .orElse(Double.NaN);
            System.out.printf("epoch %d: error %.6f, held out %.6f%n", epoch + 1, error / samples.size(), heldOutError);
        }
        try (OutputStream out = Files.newOutputStream(output)) {
            Gradient.join(rows).write(out);
        }
        return 0;
    }

    /** Whole games are held out, since the positions of one are much alike. */
    private void read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (int game = 1; in.available() > 0; game++) {
                (game % GAMES_PER_HELD_OUT == 0 ? heldOut : samples).addAll(Sample.of(PlayedGame.read(in), hindsight));
            }
        } catch (EOFException stillBeingWritten) {
            System.out.println(file + " ends within a game, which is left out");
        }
    }
}
