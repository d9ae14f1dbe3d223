package org.janggi.lab;

import java.util.Arrays;
import org.janggi.computer.eval.Codes;
import org.janggi.computer.eval.Features;
import org.janggi.computer.eval.Network;
import org.janggi.engine.rules.Point;

/**
 * The Adam optimiser, with weight decay on the network. Each group of terms also takes a step as a whole, and so do the
 * rows of each piece, so that a rare point learns from the others.
 */
final class Adam {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.999f;
    /** Keeps the integer sums of the engine from overflowing. */
    private static final float LARGEST_WEIGHT = 2;

    private final float[][] rows;
    private final float decay;
    private final float[][] means;
    private final float[][] squares;
    private int steps;

    Adam(float[][] rows, float decay) {
        this.rows = rows;
        this.decay = decay;
        means = new float[rows.length + 1 + Codes.COUNT][];
        Arrays.setAll(
                means,
                row -> new float[row == rows.length ? 2 * Features.GROUPS : rows[row < rows.length ? row : 0].length]);
        squares = Arrays.stream(means).map(float[]::clone).toArray(float[][]::new);
    }

    /** Takes a step, and clears the slopes. */
    void step(float[][] slopes, float rate) {
        float corrected = (float) (rate * Math.sqrt(1 - Math.pow(MEMORY, ++steps)));
        int last = rows.length - 1;
        stepGroups(slopes[last], corrected);
        for (int code = 0; code < Codes.COUNT; code++) {
            stepPiece(code, slopes, corrected);
        }
        for (int row = 0; row < rows.length; row++) {
            float[] weights = rows[row];
            descend(row, weights, slopes[row], row == last ? corrected / 2 : corrected);
            for (int i = 0; row < last && i < weights.length; i++) {
                weights[i] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weights[i] * (1 - rate * decay)));
            }
            Arrays.fill(slopes[row], 0);
        }
    }

    private void stepGroups(float[] termSlopes, float rate) {
        float[] slopes = new float[2 * Features.GROUPS];
        float[] shifts = new float[slopes.length];
        for (int i = 0; i < termSlopes.length; i++) {
            slopes[2 * Features.group(i / 2) + i % 2] += termSlopes[i];
        }
        descend(rows.length, shifts, slopes, rate);
        for (int i = 0; i < termSlopes.length; i++) {
            int group = Features.group(i / 2);
            rows[rows.length - 1][i] += group == Features.GROUPS - 1 ? 0 : shifts[2 * group + i % 2];
        }
    }

    private void stepPiece(int code, float[][] slopes, float rate) {
        float[] slope = new float[rows[0].length];
        float[] shift = new float[slope.length];
        for (int point = 0; point < Point.COUNT; point++) {
            Gradient.add(slope, slopes[Network.at(code, point)]);
        }
        descend(rows.length + 1 + code, shift, slope, rate);
        for (int point = 0; point < Point.COUNT; point++) {
            Gradient.add(rows[Network.at(code, point)], shift);
        }
    }

    private void descend(int row, float[] weights, float[] slopes, float rate) {
        float[] mean = means[row];
        float[] square = squares[row];
        for (int i = 0; i < weights.length; i++) {
            // The tiny constants keep unused weights out of the denormal range, where arithmetic crawls.
            mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slopes[i] + 1e-20f;
            square[i] = MEMORY * square[i] + (1 - MEMORY) * slopes[i] * slopes[i] + 1e-20f;
            weights[i] -= rate * mean[i] / ((float) Math.sqrt(square[i]) + 1e-2f);
        }
    }
}
