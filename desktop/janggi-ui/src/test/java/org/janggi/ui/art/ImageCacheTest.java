package org.janggi.ui.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImageCacheTest {
    @Test
    void anImageIsDrawnOnceUntilTooManyOthersFollow() {
        List<Integer> drawn = new ArrayList<>();
        ImageCache<Integer> cache = new ImageCache<>(2, width -> Canvas.image(width, 1, g -> drawn.add(width)));

        for (int width : List.of(1, 2, 1, 2, 3, 1)) {
            assertThat(cache.get(width).getWidth()).isEqualTo(width);
        }

        assertThat(drawn).containsExactly(1, 2, 3, 1);
    }
}
