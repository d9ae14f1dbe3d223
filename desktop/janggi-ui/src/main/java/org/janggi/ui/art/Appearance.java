package org.janggi.ui.art;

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
}
