package org.janggi.board.scene;

import java.time.Duration;
import org.janggi.ui.art.Appearance;
import org.jspecify.annotations.Nullable;
import org.netbeans.api.visual.widget.Widget;

/** Shows one widget at a time for a moment, and fades it out. With reduced motion it stays until it is cleared. */
final class Flash {
    private static final double FADING_SHARE = 0.35;

    private final Widget layer;
    private final Animation animation;
    private @Nullable DrawnWidget shown;

    Flash(Widget layer, Duration duration) {
        this.layer = layer;
        animation = new Animation(duration, this::fade);
    }

    void show(DrawnWidget widget) {
        clear();
        shown = widget;
        layer.addChild(widget);
        if (Appearance.current().reducedMotion()) {
            layer.getScene().validate();
        } else {
            animation.start();
        }
    }

    void clear() {
        animation.finish();
        if (shown != null) {
            fade(1);
        }
    }

    private void fade(double share) {
        if (shown != null && share < 1) {
            shown.setOpacity(Math.min(1, (1 - share) / FADING_SHARE));
        } else if (shown != null) {
            shown.removeFromParent();
            shown = null;
        }
        layer.getScene().validate();
    }
}
