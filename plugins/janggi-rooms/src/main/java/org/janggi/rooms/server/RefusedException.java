package org.janggi.rooms.server;

import static java.util.Objects.requireNonNull;

import org.janggi.rooms.protocol.ErrorCode;
import org.janggi.rooms.protocol.ServerMessage;

/** Why a message changes nothing. */
final class RefusedException extends Exception {
    private final ErrorCode code;

    RefusedException(ErrorCode code, String explanation) {
        super(explanation, null, false, false);
        this.code = code;
    }

    static void require(boolean condition, ErrorCode code, String explanation) throws RefusedException {
        if (!condition) {
            throw new RefusedException(code, explanation);
        }
    }

    ServerMessage answer() {
        return new ServerMessage.Refused(code, requireNonNull(getMessage()));
    }
}
