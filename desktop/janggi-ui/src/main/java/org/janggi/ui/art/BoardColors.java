package org.janggi.ui.art;

import java.awt.Color;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Side;

/** The colours on the board. The theme has a palette of the same name for all that is round it. */
public enum BoardColors {
    TRADITIONAL,
    /** Dark pieces against light ones, and marks that differ in shape. */
    COLOR_BLIND;

    /** The colours of a piece: its flat top, the lit and the shaded end of its bevel, its side, and what is carved. */
    record Material(Color top, Color foot, Color lit, Color shaded, Color wall, Color ink, Color groove) {
        private static Material ivory(int ink) {
            return of(0xFFFCF1, 0xF3E6C6, 0xFFFFFF, 0xDCC89C, 0x9D8252, ink, 0xFFFFFF);
        }

        private static Material of(int top, int foot, int lit, int shaded, int wall, int ink, int groove) {
            return new Material(
                    new Color(top),
                    new Color(foot),
                    new Color(lit),
                    new Color(shaded),
                    new Color(wall),
                    new Color(ink),
                    new Color(groove));
        }
    }

    Material material(Side side) {
        if (this == TRADITIONAL) {
            return Material.ivory(side == Side.CHO ? 0x0B6B42 : 0xB71C1C);
        }
        return side == Side.CHO
                ? Material.of(0x1F4C9C, 0x143570, 0x6F98DE, 0x0E2550, 0x0B1C3D, 0xFFFFFF, 0x0A1A3A)
                : Material.ivory(0x9C3A00);
    }

    /** A side's name on a dark ground. */
    public Color name(Side side) {
        return side == Side.CHO ? pick(0x5FD39A, 0x5FA8FF) : pick(0xFF8A7D, 0xFFC98A);
    }

    Color tint(Shape.Tint tint) {
        return switch (tint) {
            case GREEN -> pick(0x14803A, 0x003D36);
            case RED -> pick(0xD01C1C, 0xD9480F);
            case BLUE -> pick(0x1558D6, 0x2B7FFF);
            case YELLOW -> pick(0xFFD500, 0xFFF35C);
        };
    }

    Color mark(Mark mark) {
        return switch (mark) {
            case CHECK, REFUSED -> pick(0xF01818, 0xA82200);
            case BIKJANG -> new Color(0x1F6FEB);
            case LAST_MOVE -> new Color(0xFFE234);
            case SELECTED -> pick(0xA6F01E, 0x4FC3FF);
            case DESTINATION, CAPTURE -> pick(0x2B6A14, 0x0B4FD0);
        };
    }

    private Color pick(int traditional, int colorBlind) {
        return new Color(this == TRADITIONAL ? traditional : colorBlind);
    }
}
