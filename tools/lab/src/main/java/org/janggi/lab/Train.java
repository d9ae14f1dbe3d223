package org.janggi.lab;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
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
    private static final int GAMES_PER_HELD_OUT = 41;
    private static final float LOG_ODDS_PER_POINT = 0.2f;

    @Parameters(arity = "1..*", paramLabel = "GAMES")
    List<Path> files = List.of();

    @Option(names = "--network", description = "One to go on from, in place of a new one.")
    @Nullable
    Path network;

    @Option(names = "--output", required = true)
    Path output = Path.of("");

    @Option(names = "--hidden", description = "The least width. A narrower network to go on from gets new units.")
    int hidden = 32;

    @Option(names = "--epochs")
    int epochs = 6;

    @Option(names = "--rate", description = "At first. It falls to nothing.")
    float rate = 0.003f;

    @Option(names = "--decay")
    float decay = 0.1f;

    @Option(
            names = "--hindsight",
            description = "The lambda of temporal-difference learning: how much later scores count.")
    double hindsight = 0.8;

    @Option(names = "--result-weight", description = "How much a game's result counts beside the scores.")
    double resultWeight;

    @Option(names = "--mirror", description = "Mirror each side's inputs by its general's file, from this network on.")
    boolean mirror;

    private final Random random = new Random(1);
    private final Random mirrors = new Random(2);
    private CompletableFuture<Void> learning = CompletableFuture.allOf();
    private long learnt;

    /** Those in a file; without one, the pieces' points and a network that says nothing yet. */
    static Weights weightsOf(@Nullable Path file, int hidden) throws IOException {
        if (file == null) {
            return untrained(hidden);
        }
        try (InputStream in = Files.newInputStream(file)) {
            Weights weights = Weights.read(in);
            return weights.hidden() < hidden ? widened(weights, hidden) : weights;
        }
    }

    /** The new units have no say in the output yet, so every score stays as it was. */
    private static Weights widened(Weights narrow, int hidden) {
        float[][] from = Gradient.split(narrow);
        float[][] rows = Gradient.split(untrained(hidden));
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(from[row], 0, rows[row], 0, from[row].length);
        }
        return Gradient.join(rows, narrow.mirrored());
    }

    private static Weights untrained(int hidden) {
        Weights weights = new Weights(hidden, false);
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
        if (hidden < 1 || hidden > Weights.WIDEST) {
            throw new IOException("--hidden must be from 1 to " + Weights.WIDEST + ".");
        }
        if (!(resultWeight >= 0 && resultWeight <= 1 && hindsight >= 0 && hindsight <= 1)) {
            throw new IOException("--result-weight and --hindsight must be from 0 to 1.");
        }
        if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
            throw new IOException("There is no folder for " + output + ".");
        }
        Weights parent = weightsOf(network, hidden);
        boolean mirrored = mirror || parent.mirrored();
        float[][] rows = Gradient.split(parent);
        TrainingSet samples = new TrainingSet(new ArrayList<>(), hindsight, resultWeight);
        TrainingSet heldOut = new TrainingSet(new ArrayList<>(), hindsight, resultWeight);
        for (Path file : files) {
            // Whole games are held out, since the positions of one are much alike, and the same ones in every run.
            GameFile.read(
                    file,
                    game -> (game.start.hashCode() % GAMES_PER_HELD_OUT == 0 ? heldOut : samples)
                            .games()
                            .add(game));
        }
        long count = samples.count();
        if (count < BATCH) {
            throw new IOException("The games have " + count + " quiet positions, and one step needs " + BATCH + ".");
        }
        Gradient gradient = new Gradient(rows, mirrored);
        Adam adam = new Adam(rows, decay);
        System.out.printf(
                "%,d positions, and %,d held out with an error of %.6f%n",
                count, heldOut.count(), error(gradient, heldOut));
        for (int epoch = 1; epoch <= epochs; epoch++) {
            DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
            inBatches(samples, batch -> {
                batch.forEach(sample -> errors.accept(gradient.learn(sample, mirrors.nextBoolean())));
                learnt += batch.size();
                adam.step(gradient.slopes, (float) (rate * (1 - (double) learnt / count / epochs)));
            });
            System.out.printf(
                    "epoch %d: error %.6f, held out %.6f%n", epoch, errors.getAverage(), error(gradient, heldOut));
        }
        // The script takes an output that exists for a finished one.
        Path part = output.resolveSibling(output.getFileName() + ".part");
        try (OutputStream out = Files.newOutputStream(part)) {
            Gradient.join(rows, mirrored).write(out);
        }
        Files.move(part, output, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
        return 0;
    }

    /** Making a batch takes as long as learning from it, so another thread learns from the one before, in order. */
    private void inBatches(TrainingSet samples, Consumer<List<Sample>> learn) {
        List<Sample> batch = new ArrayList<>();
        samples.shuffled(random, sample -> {
            batch.add(sample);
            if (batch.size() == BATCH) {
                List<Sample> full = List.copyOf(batch);
                batch.clear();
                learning.join();
                learning = CompletableFuture.runAsync(() -> learn.accept(full));
            }
        });
        learning.join();
    }

    private static double error(Gradient gradient, TrainingSet samples) {
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        samples.inOrder(sample ->
                errors.accept(Math.pow(Gradient.chance(gradient.predict(sample, false)) - sample.target, 2)));
        return errors.getAverage();
    }
}
