package org.janggi.rooms.protocol;

import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Something that each side may have. */
public record BySide<T>(@Nullable T han, @Nullable T cho) {

    public static <T> BySide<T> empty() {
        return new BySide<>(null, null);
    }

    public @Nullable T of(Side side) {
        return side == Side.CHO ? cho : han;
    }

    public BySide<T> with(Side side, @Nullable T value) {
        return side == Side.CHO ? new BySide<>(han, value) : new BySide<>(value, cho);
    }
}
