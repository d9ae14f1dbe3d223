package org.janggi.tactics.causes;

/** What one move does on the board, short of winning a piece, the most telling first. Each says what its subject is. */
public enum Effect {
    /** A search after a pass finds a mate. The subject is the general. */
    THREATENS_MATE(Cause.THREAT),
    /** A search after a pass wins the subject. */
    THREATENS(Cause.THREAT),
    /** It begins an {@link Initiative} against the general. The subject is the moved piece. */
    STORMS_PALACE(Cause.PALACE),
    /** It begins any other. */
    PRESSES(Cause.THREAT),
    /** It begins a line in which the subject, a soldier, makes an {@link Advance}. */
    MARCHES(Cause.STRUCTURE),
    /** The same for a horse. */
    GAINS_POST(Cause.DEVELOPMENT),
    /** The same for a chariot. */
    GETS_IN(Cause.OPEN_FILE),
    /** The subject could now be taken at a profit. */
    ATTACKS(Cause.THREAT),
    /** It attacks the subject, which has just moved and now moves again. */
    CHASES(Cause.TEMPO),
    /** The subject can no longer move, since it shields its general. */
    PINS(Cause.PIN),
    /** The subject is the general. */
    CHECKS(Cause.PALACE),
    /** It takes the subject, and is not taken back. */
    TAKES(Cause.THREAT),
    /** It takes the subject, a guard, and is taken back. */
    REMOVES_GUARD(Cause.PALACE),
    /** It trades soldiers, which leaves the subject without a neighbour. */
    BREAKS_SOLDIERS(Cause.STRUCTURE),
    /** It trades itself for the subject. */
    TRADES(Cause.SIMPLIFICATION),

    /** The subject, the moved piece, is traded off, although it was worth more where it stood. */
    GIVES_ITSELF(Cause.TRADE),
    /** The generals face each other. The subject is the other one. */
    BIKJANG(Cause.BIKJANG),
    /** The subject, the moved piece, could have been taken where it stood. */
    ESCAPES(Cause.THREAT),
    /** The subject could have been taken, and now cannot. */
    PROTECTS(Cause.THREAT),
    /** The subject, the moved piece, leaves before it is attacked. */
    EVADES(Cause.THREAT),
    /** The subject, which the played move loses, is not lost. */
    KEEPS(Cause.THREAT),
    /** The subject, the general, is not mated as after the played move. */
    STOPS_MATE(Cause.THREAT),
    /** The subject can no longer safely make the reply that punishes the played move. */
    PREVENTS(Cause.THREAT),
    /** The subject, a chariot, gets in behind the other side's soldiers. */
    INVADES(Cause.OPEN_FILE),
    /** It makes a {@linkplain FollowUps#find later move} possible. The subject is the moved piece. */
    PREPARES(Cause.THREAT),
    /** The subject, which is attacked, gets the moved piece as a guard. */
    GUARDS(Cause.THREAT),
    /** The subject, a chariot, goes to an open file. */
    TAKES_FILE(Cause.OPEN_FILE),
    /** The subject, a chariot, reaches many more points. */
    FREES_CHARIOT(Cause.OPEN_FILE),
    /** The subject, a chariot that did not move, reaches many fewer points. */
    SHUTS_CHARIOT(Cause.OPEN_FILE),
    /** The subject, the chariot that moved, reaches many fewer points. */
    CRAMPS_CHARIOT(Cause.OPEN_FILE),
    /** The subject, the moved piece, now reaches into the other side's palace. */
    AIMS_AT_PALACE(Cause.PALACE),
    /** The subject, the moved piece, stays by its general, who is checked less for it. */
    SHELTERS_GENERAL(Cause.PALACE),
    /** The moved piece left its post in the palace, and the subject, its general, is checked for it. */
    EXPOSES_GENERAL(Cause.PALACE),
    /** The subject, a horse or an elephant, loses moves to a piece in its way. */
    BLOCKS(Cause.BLOCKED),
    /** The subject, a horse or an elephant, gets moves that it goes on to use. */
    UNBLOCKS(Cause.BLOCKED),
    /** The subject, a cannon, loses the piece that it jumped over. */
    REMOVES_SCREEN(Cause.SCREEN),
    /** The subject, the cannon that moved, has nothing to jump over. */
    STRANDS_CANNON(Cause.SCREEN),
    /** The subject, a cannon, gets a piece to jump over, and goes on to use it. */
    GIVES_SCREEN(Cause.SCREEN),
    /** The subject, a soldier, is left without a neighbour. */
    SPLITS_SOLDIERS(Cause.STRUCTURE),
    /** The subject, a soldier, gets a neighbour. */
    JOINS_SOLDIERS(Cause.STRUCTURE),
    /** The subject, a cannon, takes the point in front of its palace, early in the game. */
    CENTRES_CANNON(Cause.DEVELOPMENT),
    /** The subject leaves the back rank, early in the game. */
    DEVELOPS(Cause.DEVELOPMENT),
    /** The subject, a horse, goes forward to the middle of the board. */
    ADVANCES(Cause.DEVELOPMENT),
    /** The subject, a horse, goes back and stays there. */
    RETREATS(Cause.DEVELOPMENT),
    /** The subject is a general that steps to the back rank, or a guard that steps up beside it. */
    BUILDS_PALACE(Cause.PALACE),
    /** The subject, the moved piece, gives a check that is simply answered, and nothing follows. */
    CHECKS_IN_VAIN(Cause.TEMPO),
    /** The subject, the moved piece, is soon back where it came from. */
    RETURNS(Cause.TEMPO),
    /** The subject is the general. */
    PASSES(Cause.TEMPO);

    private final Cause cause;

    Effect(Cause cause) {
        this.cause = cause;
    }

    public Cause cause() {
        return cause;
    }

    /** Whether it meets an attack on the subject. */
    boolean saves() {
        return this == ESCAPES || this == PROTECTS;
    }

    /** Whether it is that of a run of moves, which are told one by one. */
    boolean spansMoves() {
        return isInitiative() || this == MARCHES || this == GAINS_POST || this == GETS_IN;
    }

    boolean isInitiative() {
        return this == STORMS_PALACE || this == PRESSES;
    }

    /** Whether the other side must answer it. */
    boolean isForcing() {
        return attacks() || this == THREATENS_MATE || this == CHECKS;
    }

    /** Whether it sets out to take the subject. */
    boolean attacks() {
        return this == THREATENS || this == ATTACKS || this == CHASES;
    }
}
