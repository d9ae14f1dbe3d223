package org.janggi.library.service;

import java.util.function.IntFunction;
import org.janggi.library.store.Progress;

/**
 * Work that the player can watch and cancel.
 *
 * @param caption the words for so many games done
 */
public record Job(Progress progress, IntFunction<String> caption) {
    public Job(IntFunction<String> caption) {
        this(new Progress(), caption);
    }
}
