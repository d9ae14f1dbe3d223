package org.janggi.board.play;

import java.awt.Color;
import java.util.Optional;
import org.janggi.board.scene.Banner;
import org.janggi.engine.rules.GameState;

/** What flashes across the board after a move that gives check or makes bikjang. */
final class ThreatBanner {
    private static final Color CHECK = new Color(0xC4161C);
    private static final Color BIKJANG = new Color(0x1A56B8);

    private ThreatBanner() {}

    static Optional<Banner> of(GameState state) {
        if (state.inCheck()) {
            return Optional.of(
                    new Banner(state.inBikjang() ? Bundle.check() + " " + Bundle.bikjang() : Bundle.check(), CHECK));
        }
        return state.inBikjang() ? Optional.of(new Banner(Bundle.bikjang(), BIKJANG)) : Optional.empty();
    }
}
