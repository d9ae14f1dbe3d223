package org.janggi.engine.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A row of rules. Code asks a rule set what it says, never which one it is. */
public enum RuleSet {
    CAPTURE(Goal.CAPTURE, Passing.ALWAYS, Bikjang.DRAWS, Repetition.PLAYS_ON, 0, 0, false, Setup.HEHE),
    CHECKMATE(Goal.MATE, Passing.NEVER, Bikjang.NO_EFFECT, Repetition.PLAYS_ON, 120, 0, false, Setup.HEEH),
    TOURNAMENT(Goal.MATE, Passing.OUT_OF_CHECK, Bikjang.BREAK_OR_PASS, Repetition.ENDS, 100, 0, true, Setup.HEHE),
    MODERN(Goal.MATE, Passing.OUT_OF_CHECK, Bikjang.NO_EFFECT, Repetition.ILLEGAL, 0, 200, true, Setup.HEHE),
    /** No endings: for records whose moves break the rules that they name. */
    FREE(Goal.NONE, Passing.ALWAYS, Bikjang.NO_EFFECT, Repetition.PLAYS_ON, 0, 0, false, Setup.HEHE);

    /** How a game is won on the board. Only {@code MATE} enforces check. */
    public enum Goal {
        CAPTURE,
        MATE,
        NONE
    }

    public enum Passing {
        ALWAYS,
        NEVER,
        OUT_OF_CHECK
    }

    /** What it means when the generals face each other. */
    public enum Bikjang {
        NO_EFFECT,
        /** Any move may leave it unbroken, which ends the game. */
        DRAWS,
        /** Only a pass may leave it unbroken, which ends the game. */
        BREAK_OR_PASS
    }

    /** What it means when a position arises a third time. */
    public enum Repetition {
        PLAYS_ON,
        ENDS,
        ILLEGAL
    }

    public static final RuleSet DEFAULT = CAPTURE;

    private static final double HANS_COMPENSATION = 1.5;

    private final String id = name().toLowerCase(Locale.ROOT);
    private final Goal goal;
    private final Passing passing;
    private final Bikjang bikjang;
    private final Repetition repetition;
    private final int quietMoveLimit;
    private final int moveLimit;
    private final boolean countsPoints;
    private final Setup firstSetup;

    RuleSet(
            Goal goal,
            Passing passing,
            Bikjang bikjang,
            Repetition repetition,
            int quietMoveLimit,
            int moveLimit,
            boolean countsPoints,
            Setup firstSetup) {
        this.goal = goal;
        this.passing = passing;
        this.bikjang = bikjang;
        this.repetition = repetition;
        this.quietMoveLimit = quietMoveLimit;
        this.moveLimit = moveLimit;
        this.countsPoints = countsPoints;
        this.firstSetup = firstSetup;
    }

    /** The rule sets under which a game can be won. */
    public static List<RuleSet> playable() {
        return Arrays.stream(values()).filter(rules -> rules.goal != Goal.NONE).toList();
    }

    public static Optional<RuleSet> ofId(String id) {
        return Arrays.stream(values()).filter(rules -> rules.id().equals(id)).findFirst();
    }

    /** The name in files, flags and messages. */
    public String id() {
        return id;
    }

    public Goal goal() {
        return goal;
    }

    public boolean enforcesCheck() {
        return goal == Goal.MATE;
    }

    public Passing passing() {
        return passing;
    }

    public Bikjang bikjang() {
        return bikjang;
    }

    public Repetition repetition() {
        return repetition;
    }

    /** The number of moves without a capture that ends the game, or 0 for no limit. */
    public int quietMoveLimit() {
        return quietMoveLimit;
    }

    /** The number of the last move of a game, or 0 for no limit. */
    public int moveLimit() {
        return moveLimit;
    }

    /** Whether two passes end the game, and points decide what would otherwise be a draw. */
    public boolean countsPoints() {
        return countsPoints;
    }

    /** What a side adds to the points of its pieces. */
    public double compensation(Side side) {
        return countsPoints && side == Side.HAN ? HANS_COMPENSATION : 0;
    }

    /** The setup offered to someone who has not chosen one yet. */
    public Setup firstSetup() {
        return firstSetup;
    }

    /** Whether destinations are marked for someone who has not chosen yet. */
    public boolean marksDestinationsAtFirst() {
        return enforcesCheck();
    }
}
