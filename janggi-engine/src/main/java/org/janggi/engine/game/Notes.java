package org.janggi.engine.game;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What is written about a move.
 *
 * @param leadIn comments that stand before the move, as at the start of a variation
 * @param comments those that follow it
 * @param glyphs PGN's numbered marks: 1 to 6 are {@code ! ? !! ?? !? ?!}
 * @param data values that programs keep beside the words, which PGN writes as {@code [%name value]}
 */
public record Notes(
        List<String> leadIn,
        List<String> comments,
        List<Integer> glyphs,
        List<Shape> shapes,
        Map<String, String> data) {
    public static final Notes NONE = new Notes(List.of(), List.of(), List.of(), List.of(), Map.of());

    /** The signs of glyphs 1 to 6. */
    public static final List<String> MOVE_MARKS = List.of("!", "?", "!!", "??", "!?", "?!");

    public Notes {
        leadIn = List.copyOf(leadIn);
        comments = List.copyOf(comments);
        glyphs = List.copyOf(glyphs);
        shapes = List.copyOf(shapes);
        data = data.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(data));
    }

    public Notes withLeadIn(List<String> others) {
        return new Notes(others, comments, glyphs, shapes, data);
    }

    public Notes withComments(List<String> others) {
        return new Notes(leadIn, others, glyphs, shapes, data);
    }

    public Notes withGlyphs(List<Integer> others) {
        return new Notes(leadIn, comments, others, shapes, data);
    }

    public Notes withShapes(List<Shape> others) {
        return new Notes(leadIn, comments, glyphs, others, data);
    }

    public Notes withData(Map<String, String> others) {
        return new Notes(leadIn, comments, glyphs, shapes, others);
    }
}
