package org.janggi.ui.art;

import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;

/**
 * How the player wants every board and piece drawn. Like Swing's look and feel there is one for the whole app, read
 * when painting, so that no icon, diagram or export can miss a change.
 *
 * @param reducedMotion whether pieces jump rather than glide, and nothing flashes
 */
public record Appearance(PieceFace face, BoardColors colors, boolean reducedMotion) {
    public static final Appearance USUAL = new Appearance(PieceFace.HANJA, BoardColors.TRADITIONAL, false);

    private static volatile Appearance current = USUAL;

    public static Appearance current() {
        return current;
    }

    public static void use(Appearance chosen) {
        current = chosen;
    }

    /** Makes the wood and reads the pieces' faces, on any thread, so that the first painting need not. */
    public void preload() {
        Wood.PLANK.getWidth();
        Glyphs.of(new Piece(Side.CHO, PieceKind.GENERAL), face);
    }
}
