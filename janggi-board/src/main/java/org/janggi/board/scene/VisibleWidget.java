package org.janggi.board.scene;

import org.netbeans.api.visual.widget.Scene;
import org.netbeans.api.visual.widget.Widget;

/** A widget that shows as soon as it is added. The library repaints a layer's new child only by chance. */
abstract class VisibleWidget extends Widget {
    VisibleWidget(Scene scene) {
        super(scene);
    }

    @Override
    protected final void notifyAdded() {
        repaint();
    }
}
