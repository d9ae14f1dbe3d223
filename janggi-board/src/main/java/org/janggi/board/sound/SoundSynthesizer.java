package org.janggi.board.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFormat;

/** Makes the sounds. Struck wood is a burst of noise and a few inharmonic tones that die fast, the high ones first. */
final class SoundSynthesizer {
    private static final int RATE = 44_100;
    static final AudioFormat FORMAT = new AudioFormat(RATE, 16, 1, true, false);

    /** A tone of so many hertz, which falls to 1/e of its level in so many milliseconds. */
    private record Mode(double hertz, double level, double millis) {}

    private record Knock(double atMillis, double level, double pitch, List<Mode> modes) {}

    private static final List<Mode> PIECE =
            List.of(new Mode(1180, 0.7, 11), new Mode(1870, 0.75, 8), new Mode(2740, 0.5, 5), new Mode(4130, 0.3, 3));
    private static final List<Mode> BOARD =
            List.of(new Mode(196, 0.45, 30), new Mode(347, 0.6, 24), new Mode(533, 0.6, 18), new Mode(790, 0.5, 13));
    /** A free bar, whose overtones are 2.76 and 5.40 times its note. */
    private static final List<Mode> BAR =
            List.of(new Mode(440, 1, 60), new Mode(1214, 0.35, 20), new Mode(2376, 0.15, 8));

    /** Long enough for the slowest tone to end in silence. */
    private static final double DECAYS = 8;

    private static final double NOISE_MILLIS = 1.6;
    private static final double ATTACK_MILLIS = 0.15;

    private SoundSynthesizer() {}

    /** The sound in {@link #FORMAT}. */
    static byte[] of(Sound sound) {
        List<Knock> knocks = score(sound);
        double[] wave =
                new double[knocks.stream().mapToInt(SoundSynthesizer::end).max().orElseThrow()];
        Random noise = new Random(1);
        knocks.forEach(knock -> add(knock, wave, noise));
        ByteBuffer bytes = ByteBuffer.allocate(2 * wave.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double sample : wave) {
            bytes.putShort((short) (Math.tanh(sample) * Short.MAX_VALUE));
        }
        return bytes.array();
    }

    private static List<Knock> score(Sound sound) {
        return switch (sound) {
            case MOVE -> List.of(new Knock(0, 0.16, 1, PIECE), new Knock(0, 0.16, 1, BOARD));
            // One piece clacks against the other, and then lands harder.
            case CAPTURE ->
                List.of(
                        new Knock(0, 0.2, 1.35, PIECE),
                        new Knock(70, 0.22, 0.92, PIECE),
                        new Knock(70, 0.24, 0.9, BOARD));
            case CHECK ->
                List.of(
                        new Knock(0, 0.2, 1, PIECE),
                        new Knock(0, 0.2, 1, BOARD),
                        new Knock(130, 0.28, 1.78, BAR),
                        new Knock(240, 0.32, 2.38, BAR));
            case END ->
                List.of(
                        new Knock(0, 0.16, 1, PIECE),
                        new Knock(0, 0.16, 1, BOARD),
                        new Knock(200, 0.15, 1.5, BAR),
                        new Knock(360, 0.15, 1.19, BAR),
                        new Knock(520, 0.17, 0.89, BAR));
        };
    }

    private static void add(Knock knock, double[] wave, Random noise) {
        int start = samples(knock.atMillis());
        int end = end(knock);
        for (int i = start; i < end; i++) {
            double millis = (i - start) * 1000.0 / RATE;
            double sample = 0.6 * (2 * noise.nextDouble() - 1) * Math.exp(-millis / NOISE_MILLIS);
            for (Mode mode : knock.modes()) {
                sample += mode.level()
                        * Math.exp(-millis / mode.millis())
                        * Math.sin(2 * Math.PI * mode.hertz() * knock.pitch() * millis / 1000);
            }
            wave[i] += knock.level() * Math.min(1, millis / ATTACK_MILLIS) * sample;
        }
    }

    private static int end(Knock knock) {
        double slowest = knock.modes().stream().mapToDouble(Mode::millis).max().orElseThrow();
        return samples(knock.atMillis() + DECAYS * slowest);
    }

    private static int samples(double millis) {
        return (int) (millis * RATE / 1000);
    }
}
