package org.janggi.rooms.protocol;

/** Text that is no message. The explanation never quotes it, since it may hold a token. */
public final class BadMessageException extends Exception {
    BadMessageException(String explanation) {
        super(explanation, null, false, false);
    }
}
