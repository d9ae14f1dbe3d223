package org.janggi.engine.session;

/** What the person at the screen is doing. */
public enum Stage {
    SETUP,
    PLAYING,
    /** At an earlier position of the running game. */
    LOOKING_BACK,
    /** The game has just ended. */
    RESULT,
    /** Going through a game that is not running. */
    REVIEW
}
