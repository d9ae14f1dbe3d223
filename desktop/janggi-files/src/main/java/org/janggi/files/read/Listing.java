package org.janggi.files.read;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.janggi.engine.session.Origin;

/** The games found in some sources so far. */
public record Listing(List<Source> sources, List<Row> rows, Extent extent) {
    public static final Listing EMPTY = new Listing(List.of(), List.of(), Extent.WHOLE);

    public enum Extent {
        GROWING,
        WHOLE,
        /** The sources hold more games than a list may. */
        CUT_SHORT
    }

    public OptionalInt indexOf(Origin origin) {
        Origin wanted = origin instanceof PartialRecord partial ? partial.of() : origin;
        return IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).location().equals(wanted))
                .findFirst();
    }

    /** The nearest readable game after a row, or with a step of -1, before it. */
    public OptionalInt neighbour(int from, int step) {
        return IntStream.iterate(from + step, index -> index >= 0 && index < rows.size(), index -> index + step)
                .filter(index -> rows.get(index) instanceof Row.Summary)
                .findFirst();
    }

    public List<Row.Fault> faults() {
        return rows.stream()
                .filter(Row.Fault.class::isInstance)
                .map(Row.Fault.class::cast)
                .toList();
    }
}
