package org.janggi.ui.art;

import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;
import org.jspecify.annotations.Nullable;

/**
 * How the board is shown.
 *
 * @param flipped whether Han is at the bottom
 * @param faceToFace whether the side at the top is turned towards a player sitting opposite
 * @param labels how the files and ranks are named, or null for a bare edge
 * @param named whether each piece on the playing board carries its name
 */
public record Look(
        boolean flipped, boolean faceToFace, @Nullable Notation labels, boolean named) {
    public static final Look PLAIN = new Look(false, false, null);

    public Look(boolean flipped, boolean faceToFace, @Nullable Notation labels) {
        this(flipped, faceToFace, labels, false);
    }

    public Side top() {
        return flipped ? Side.CHO : Side.HAN;
    }

    public boolean turns(Side side) {
        return faceToFace && side == top();
    }
}
