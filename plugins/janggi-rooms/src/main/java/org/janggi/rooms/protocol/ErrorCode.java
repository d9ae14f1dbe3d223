package org.janggi.rooms.protocol;

public enum ErrorCode {
    BAD_MESSAGE,
    NO_ROOM,
    BAD_TOKEN,
    NOT_SEATED,
    WRONG_PHASE,
    NOT_YOUR_TURN,
    STALE,
    ILLEGAL_MOVE,
    LIMIT
}
