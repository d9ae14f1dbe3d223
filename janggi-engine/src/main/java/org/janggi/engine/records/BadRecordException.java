package org.janggi.engine.records;

import java.util.Optional;
import org.janggi.engine.game.Game;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle;

/** A game that cannot be read whole. The message names the cause, in the player's language. */
public final class BadRecordException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final transient @Nullable Game partial;

    public BadRecordException(int line, String cause) {
        this(line, cause, null);
    }

    private BadRecordException(int line, String cause, @Nullable Game partial) {
        super(cause, null, false, false);
        this.line = line;
        this.partial = partial;
    }

    /** The same fault, with the game as far as it was read. */
    public BadRecordException after(Game read) {
        return new BadRecordException(line, reason(), read);
    }

    /** The game before the fault, if the fault is among its moves. */
    public Optional<Game> partial() {
        return Optional.ofNullable(partial);
    }

    static BadRecordException of(int line, String key, Object... values) {
        return new BadRecordException(line, NbBundle.getMessage(BadRecordException.class, key, values));
    }

    /** Where the fault is, from 1. */
    public int line() {
        return line;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
