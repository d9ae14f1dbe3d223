package org.janggi.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.UIDefaults;
import org.janggi.ui.theme.Style.Palette;
import org.janggi.ui.theme.Style.TextSize;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The contrast ratios are those of WCAG level AA. */
class JanggiLookAndFeelTest {
    private static final double TEXT_CONTRAST = 4.5;
    private static final double SHAPE_CONTRAST = 3;
    private static final List<String> SURFACES = List.of("Janggi.background", "Janggi.panel", "Janggi.card");

    @ParameterizedTest
    @MethodSource("styles")
    void everyTextColourIsReadableOnEverySurface(Style style) {
        UIDefaults colours = new JanggiLookAndFeel(style).getDefaults();
        for (String surface : SURFACES) {
            for (String text : List.of("text", "muted", "accentText", "cho", "han", "alert", "warning")) {
                assertContrast(colours, "Janggi." + text, surface, TEXT_CONTRAST);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("styles")
    void textIsReadableOnFills(Style style) {
        UIDefaults colours = new JanggiLookAndFeel(style).getDefaults();
        assertContrast(colours, "Janggi.text", "Janggi.selection", TEXT_CONTRAST);
        assertContrast(colours, "Janggi.onAccent", "Janggi.accent", TEXT_CONTRAST);
        assertContrast(colours, "Button.foreground", "Button.background", TEXT_CONTRAST);
        assertContrast(colours, "Button.default.foreground", "Button.default.background", TEXT_CONTRAST);
    }

    @ParameterizedTest
    @MethodSource("styles")
    void theAccentStandsOutFromEverySurface(Style style) {
        UIDefaults colours = new JanggiLookAndFeel(style).getDefaults();
        SURFACES.forEach(surface -> assertContrast(colours, "Janggi.accent", surface, SHAPE_CONTRAST));
    }

    @ParameterizedTest
    @EnumSource
    void forTheColourBlindTheSidesDifferInLightnessAndSoDoAlertsAndWarnings(Theme theme) {
        UIDefaults colours =
                new JanggiLookAndFeel(new Style(theme, Palette.COLOR_BLIND, TextSize.NORMAL)).getDefaults();
        assertContrast(colours, "Janggi.cho", "Janggi.han", 1.6);
        assertContrast(colours, "Janggi.alert", "Janggi.warning", 1.6);
    }

    static Stream<Style> styles() {
        return Stream.of(Theme.values())
                .flatMap(theme ->
                        Stream.of(Palette.values()).map(palette -> new Style(theme, palette, TextSize.NORMAL)));
    }

    private static void assertContrast(UIDefaults colours, String front, String back, double least) {
        double one = luminance(colours.getColor(front)) + 0.05;
        double other = luminance(colours.getColor(back)) + 0.05;
        assertThat(Math.max(one, other) / Math.min(one, other))
                .as("%s on %s", front, back)
                .isGreaterThanOrEqualTo(least);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
