package org.janggi.rooms.protocol;

public enum Phase {
    WAITING,
    SETUP,
    PLAYING,
    OVER
}
