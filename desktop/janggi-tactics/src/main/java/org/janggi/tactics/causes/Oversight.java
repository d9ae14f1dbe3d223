package org.janggi.tactics.causes;

import java.util.Objects;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/** How a move made the opponent's reply possible. */
enum Oversight {
    /** The piece went to where it is taken. */
    MOVED_INTO_ATTACK,
    /** The moved piece stood between the attacker and the piece that it takes. */
    STOPPED_SHIELDING,
    /** The moved piece stood in the way of a reply that takes nothing. */
    OPENED_THE_WAY,
    /** The moved piece is what the cannon jumps over. */
    GAVE_SCREEN,
    /** The moved piece would have taken back. */
    STOPPED_GUARDING,
    /** The moved piece could have taken on the empty point to which the reply goes. */
    LEFT_THE_POINT,
    /** The moved piece is in the way of another that would have taken back. */
    CUT_OFF_THE_GUARD,
    /** The piece was attacked already. */
    IGNORED_ATTACK,
    /** None that can be named. */
    NONE;

    /** Whether the moved piece was needed where it stood. */
    boolean leftItsPost() {
        return this == STOPPED_SHIELDING
                || this == OPENED_THE_WAY
                || this == STOPPED_GUARDING
                || this == LEFT_THE_POINT;
    }

    /** @param after the state that the move led to, in which the reply is legal */
    static Oversight of(GameState after, Move reply) {
        Move move = Objects.requireNonNull(after.lastMove());
        if (reply.isPass() || !AttackMap.hasBothGenerals(after)) {
            return NONE;
        }
        AttackMap before = AttackMap.of(Objects.requireNonNull(after.previous()));
        AttackMap now = AttackMap.of(after);
        boolean takes = after.position().pieceAt(reply.to()) != null;
        if (!move.isPass() && reply.to().equals(move.to())) {
            return before.gain(move) < 0 ? MOVED_INTO_ATTACK : NONE;
        }
        if (!before.allows(reply) && !reply.to().equals(move.from())) {
            if (now.isScreen(move.to(), reply)) {
                return GAVE_SCREEN;
            }
            return takes ? STOPPED_SHIELDING : OPENED_THE_WAY;
        }
        if (takes && before.threatens(reply)) {
            return IGNORED_ATTACK;
        }
        if (move.isPass() || reply.to().equals(move.from()) || !before.allows(reply)) {
            return NONE;
        }
        if (before.gain(reply) >= now.gain(reply)) {
            return NONE;
        }
        AttackMap answered = before.after(reply);
        if (answered.allows(new Move(move.from(), reply.to()))) {
            return now.after(reply).allows(new Move(move.to(), reply.to()))
                    ? NONE
                    : takes ? STOPPED_GUARDING : LEFT_THE_POINT;
        }
        return takes && now.after(reply).attacksOn(reply.to()).isEmpty() ? CUT_OFF_THE_GUARD : NONE;
    }
}
