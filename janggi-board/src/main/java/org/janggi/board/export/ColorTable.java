package org.janggi.board.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The 255 colours that suit some sample pictures best, and a transparent one. All frames share it, so the wood does not
 * flicker, and its many close shades get the entries that an even palette would waste.
 */
final class ColorTable {
    static final byte TRANSPARENT = (byte) 255;

    private static final int COLORS = 255;

    /** Colours are counted in cells of six bits a channel. */
    private static final int CELLS = 1 << 18;

    @SuppressWarnings("ArrayRecordComponent") // Clusters are told apart by identity.
    private record Cluster(int[] cells, double[] mean, int widestChannel, double spread) {}

    private final int[] colors = new int[COLORS + 1];
    private final byte[] nearest = new byte[CELLS];

    ColorTable(List<BufferedImage> samples) {
        int[] counts = new int[CELLS];
        for (BufferedImage sample : samples) {
            for (int rgb : pixels(sample)) {
                counts[cellOf(rgb)]++;
            }
        }
        List<Cluster> clusters = split(counts);
        for (int i = 0; i < clusters.size(); i++) {
            for (double level : clusters.get(i).mean()) {
                colors[i] = colors[i] << 8 | (int) Math.round(level);
            }
        }
        Arrays.fill(nearest, TRANSPARENT);
    }

    static int[] pixels(BufferedImage image) {
        return (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    }

    IndexColorModel model() {
        return new IndexColorModel(8, colors.length, colors, 0, false, COLORS, DataBuffer.TYPE_BYTE);
    }

    byte indexOf(int rgb) {
        int cell = cellOf(rgb);
        if (nearest[cell] == TRANSPARENT) {
            int best = 0;
            for (int i = 1; i < COLORS; i++) {
                best = distance(cell, colors[i]) < distance(cell, colors[best]) ? i : best;
            }
            nearest[cell] = (byte) best;
        }
        return nearest[cell];
    }

    /** Halves the most varied cluster along its widest channel, again and again. */
    private static List<Cluster> split(int[] counts) {
        List<Cluster> clusters = new ArrayList<>();
        clusters.add(cluster(IntStream.range(0, CELLS).filter(cell -> counts[cell] > 0), counts));
        while (clusters.size() < COLORS) {
            Cluster widest = Collections.max(clusters, Comparator.comparingDouble(Cluster::spread));
            if (widest.spread() == 0) {
                break;
            }
            int channel = widest.widestChannel();
            IntPredicate low = cell -> level(cell, channel) <= widest.mean()[channel];
            clusters.remove(widest);
            clusters.add(cluster(Arrays.stream(widest.cells()).filter(low), counts));
            clusters.add(cluster(Arrays.stream(widest.cells()).filter(low.negate()), counts));
        }
        return clusters;
    }

    private static Cluster cluster(IntStream members, int[] counts) {
        int[] cells = members.toArray();
        double[] mean = new double[3];
        double[] spread = new double[3];
        int widest = 0;
        for (int channel = 0; channel < 3; channel++) {
            long total = 0;
            long sum = 0;
            for (int cell : cells) {
                total += counts[cell];
                sum += (long) counts[cell] * level(cell, channel);
            }
            mean[channel] = (double) sum / total;
            for (int cell : cells) {
                spread[channel] += counts[cell] * Math.pow(level(cell, channel) - mean[channel], 2);
            }
            widest = spread[channel] > spread[widest] ? channel : widest;
        }
        return new Cluster(cells, mean, widest, spread[widest]);
    }

    private static int distance(int cell, int rgb) {
        int sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = level(cell, channel) - ((rgb >> (16 - 8 * channel)) & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    private static int cellOf(int rgb) {
        return ((rgb >> 6) & 0x3F000) | ((rgb >> 4) & 0xFC0) | ((rgb >> 2) & 0x3F);
    }

    /** The middle of a cell in one channel, out of 255. */
    private static int level(int cell, int channel) {
        return ((cell >> (12 - 6 * channel)) & 0x3F) * 4 + 2;
    }
}
