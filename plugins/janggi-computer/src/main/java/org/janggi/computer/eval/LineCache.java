package org.janggi.computer.eval;

/**
 * What a chariot or a cannon was found to do along a row or a column. A move changes only two or three of the board's
 * lines, so a search meets the same ones again and again.
 */
final class LineCache {
    private static final int BITS = 11;

    /** Each key is followed by its value. */
    private final long[] words = new long[2 << BITS];

    /** Bits that look random, for a number above 0. */
    static long mix(int number) {
        long bits = number * 0x9E3779B97F4A7C15L;
        return (bits ^ bits >>> 32) * 0xBF58476D1CE4E5B9L;
    }

    boolean has(long key) {
        return words[at(key)] == key;
    }

    long get(long key) {
        return words[at(key) + 1];
    }

    void put(long key, long value) {
        words[at(key)] = key;
        words[at(key) + 1] = value;
    }

    private static int at(long key) {
        return (int) (key >>> (Long.SIZE - BITS)) << 1;
    }
}
