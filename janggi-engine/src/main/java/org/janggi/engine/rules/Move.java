package org.janggi.engine.rules;

import java.util.Optional;

/** One side's move. A pass goes from the general's point to the same point. */
public record Move(Point from, Point to) {

    /** Reads {@code b1c3} or {@code a10a9}. */
    public static Optional<Move> parse(String text) {
        if (text.length() < 4) {
            return Optional.empty();
        }
        int split = text.charAt(2) == '0' ? 3 : 2;
        return Point.parse(text.substring(0, split))
                .flatMap(from -> Point.parse(text.substring(split)).map(to -> new Move(from, to)));
    }

    /** The move with this {@linkplain #code() code}. */
    public static Move ofCode(int code) {
        return new Move(Point.ofIndex(Board.from(code)), Point.ofIndex(Board.to(code)));
    }

    /** The move as a {@link Board} takes it: a number below 2<sup>14</sup>. */
    public int code() {
        return Board.move(from.index(), to.index());
    }

    public boolean isPass() {
        return from.equals(to);
    }

    public Move mirrored() {
        return new Move(from.mirrored(), to.mirrored());
    }

    @Override
    public String toString() {
        return from.toString() + to;
    }
}
