package org.janggi.library.query;

import org.janggi.tactics.causes.Cause;
import org.janggi.tactics.causes.Diagnosis;

/** The causes by which a player's mistakes are counted. The index stores these names. */
public enum MistakeKind {
    MATE,
    HANGING,
    FORK,
    PIN,
    DISCOVERY,
    TRAPPED,
    TRADE,
    MATERIAL,
    POSITION,
    MISSED_MATE,
    /** A piece could have been won, by any tactic. */
    MISSED_GAIN;

    static MistakeKind of(Diagnosis mistake) {
        if (mistake.isMissedChance()) {
            return mistake.cause() == Cause.MATE ? MISSED_MATE : MISSED_GAIN;
        }
        return switch (mistake.cause()) {
            case MATE -> MATE;
            case HANGING -> HANGING;
            case FORK -> FORK;
            case PIN -> mistake.isOmission() ? POSITION : PIN;
            case DISCOVERY -> DISCOVERY;
            case TRAPPED -> TRAPPED;
            case TRADE -> TRADE;
            case MATERIAL -> MATERIAL;
            default -> POSITION;
        };
    }
}
