package org.janggi.engine.records;

import org.openide.util.NbBundle;

/** A game that cannot be read whole. The message names the cause, in the player's language. */
public final class BadRecordException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;

    public BadRecordException(int line, String cause) {
        super(cause, null, false, false);
        this.line = line;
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
