package org.janggi.rooms.client;

/** Carries a {@link Trouble} to whoever tells the player. */
public final class RoomException extends Exception {
    private final Trouble trouble;

    RoomException(Trouble trouble) {
        super(trouble.name());
        this.trouble = trouble;
    }

    public Trouble trouble() {
        return trouble;
    }
}
