package org.janggi.engine.rules;

/** Why a move is not played. */
public enum Refusal {
    NOT_STARTED(false),
    LOOKING_BACK(false),
    OPPONENTS_TURN(false),
    WATCHING(false),
    OUT_OF_TOUCH(false),
    GAME_OVER(false),
    NO_PIECE(false),
    OPPONENTS_PIECE(false),

    OWN_PIECE_THERE(true),
    LEAVES_PALACE(true),
    PALACE_STEP(true),
    CHARIOT_LINE(true),
    CHARIOT_BLOCKED(true),
    CANNON_LINE(true),
    CANNON_NEEDS_SCREEN(true),
    CANNON_SECOND_SCREEN(true),
    CANNON_OVER_CANNON(true),
    CANNON_TAKES_CANNON(true),
    HORSE_SHAPE(true),
    HORSE_BLOCKED(true),
    ELEPHANT_SHAPE(true),
    ELEPHANT_BLOCKED(true),
    SOLDIER_STEP(true),

    EXPOSES_GENERAL(false),
    STAYS_IN_CHECK(false),
    KEEPS_BIKJANG(false),
    REPEATS_POSITION(false),
    NO_PASSING(false),
    PASS_IN_CHECK(false),
    LONG_SHUTTLE(false);

    private final boolean outOfReach;

    Refusal(boolean outOfReach) {
        this.outOfReach = outOfReach;
    }

    /** Whether the piece cannot get to that point under any rule set. */
    public boolean isOutOfReach() {
        return outOfReach;
    }
}
