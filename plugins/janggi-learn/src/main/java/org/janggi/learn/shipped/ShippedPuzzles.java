package org.janggi.learn.shipped;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Reads the file of puzzles. */
public final class ShippedPuzzles {
    private ShippedPuzzles() {}

    /** In the order of their ids, which is unrelated to theme and rating. */
    public static List<ShippedPuzzle> read() {
        try (InputStream in = Objects.requireNonNull(ShippedPuzzles.class.getResourceAsStream("puzzles.tsv"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(ShippedPuzzle::of)
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
