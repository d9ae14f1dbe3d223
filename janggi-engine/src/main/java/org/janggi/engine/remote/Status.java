package org.janggi.engine.remote;

/** A few words about a player, such as "Reconnecting…". */
public record Status(String words, Level level) {
    public enum Level {
        GOOD,
        WAITING,
        LOST
    }
}
