package org.janggi.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Contrast is WCAG's ratio, which counts lightness alone and so holds whichever hues a player sees. */
class AppearanceTest {
    private static final Color WOOD =
            new Color(Wood.PLANK.getRGB(Wood.PLANK.getWidth() / 2, Wood.PLANK.getHeight() / 2));

    @AfterEach
    void restore() {
        Appearance.use(Appearance.USUAL);
    }

    @Test
    void eachPieceHasItsOwnLookInEachFaceAndPalette() {
        Set<Integer> looks = new HashSet<>();
        for (PieceFace face : PieceFace.values()) {
            for (BoardColors colors : BoardColors.values()) {
                Appearance.use(new Appearance(face, colors, false));
                for (Side side : Side.values()) {
                    for (PieceKind kind : PieceKind.values()) {
                        BufferedImage image =
                                Canvas.image(32, 32, g -> PieceArt.paint(g, new Piece(side, kind), 16, 16, 12, false));
                        looks.add(Arrays.hashCode(image.getRGB(0, 0, 32, 32, null, 0, 32)));
                    }
                }
            }
        }
        assertThat(looks).hasSize(3 * 2 * 2 * 7);
    }

    @ParameterizedTest
    @EnumSource
    void whatIsCarvedIsReadable(BoardColors colors) {
        for (Side side : Side.values()) {
            BoardColors.Material material = colors.material(side);
            assertThat(contrast(material.ink(), material.top())).isGreaterThan(4.5);
            assertThat(contrast(material.ink(), material.foot())).isGreaterThan(4.5);
        }
    }

    @Test
    void forTheColourBlindLightnessTellsSidesMarksAndArrows() {
        BoardColors colors = BoardColors.COLOR_BLIND;
        assertThat(contrast(
                        colors.material(Side.CHO).top(),
                        colors.material(Side.HAN).foot()))
                .isGreaterThan(4.5);
        for (Mark mark : Set.of(Mark.DESTINATION, Mark.CAPTURE, Mark.CHECK, Mark.REFUSED)) {
            assertThat(contrast(colors.mark(mark), WOOD)).as("%s on wood", mark).isGreaterThan(3);
        }
        assertThat(contrast(colors.tint(Shape.Tint.GREEN), colors.tint(Shape.Tint.RED)))
                .isGreaterThan(2.5);
        assertThat(contrast(colors.tint(Shape.Tint.YELLOW), colors.tint(Shape.Tint.RED)))
                .isGreaterThan(2.5);
    }

    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color color) {
        return color.getColorComponents(ColorSpace.getInstance(ColorSpace.CS_CIEXYZ), null)[1];
    }
}
