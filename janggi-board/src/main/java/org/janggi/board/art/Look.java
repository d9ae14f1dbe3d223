package org.janggi.board.art;

import org.janggi.engine.rules.Side;

/**
 * How the board is shown.
 *
 * @param flipped whether Han is at the bottom
 * @param faceToFace whether the side at the top is turned towards a player sitting opposite
 */
public record Look(boolean flipped, boolean faceToFace, boolean coordinates) {
    public static final Look PLAIN = new Look(false, false, false);

    public Side top() {
        return flipped ? Side.CHO : Side.HAN;
    }

    public boolean turns(Side side) {
        return faceToFace && side == top();
    }
}
