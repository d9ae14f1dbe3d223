package org.janggi.ui.art;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Drawings kept as images. A smooth shape goes to the screen in many small tiles each time that it is drawn, where an
 * image takes one copy.
 *
 * @param <K> all that a drawing depends on
 */
public final class ImageCache<K> {
    private final Map<K, BufferedImage> images = new HashMap<>();
    private final int most;
    private final Function<K, BufferedImage> render;

    public ImageCache(int most, Function<K, BufferedImage> render) {
        this.most = most;
        this.render = render;
    }

    public synchronized BufferedImage get(K key) {
        if (images.size() >= most && !images.containsKey(key)) {
            // Resizing a window leaves many sizes that never return.
            images.clear();
        }
        return images.computeIfAbsent(key, render);
    }
}
