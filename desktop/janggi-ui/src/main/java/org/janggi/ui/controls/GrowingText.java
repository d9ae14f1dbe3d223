package org.janggi.ui.controls;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** Sizes a side window's text by the room that it has. It is never smaller than the text that the player has chosen. */
public final class GrowingText extends ComponentAdapter {
    private static final int USUAL_POINTS = 15;
    private static final int MOST_POINTS = 20;
    private static final int USUAL_WIDTH = 285;

    private final JComponent window;
    private final int usualHeight;
    private final IntConsumer resize;
    private int points;

    private GrowingText(JComponent window, int usualHeight, IntConsumer resize) {
        this.window = window;
        this.usualHeight = usualHeight;
        this.resize = resize;
    }

    /**
     * @param usualHeight the window's on a small laptop
     * @param resize takes the size of the text, now and whenever it changes
     */
    public static void follow(JComponent window, int usualHeight, IntConsumer resize) {
        GrowingText text = new GrowingText(window, usualHeight, resize);
        window.addComponentListener(text);
        // The window may be out of sight, where no change of theme reaches it.
        UIManager.addPropertyChangeListener(change -> text.fit());
        text.fit();
    }

    @Override
    public void componentResized(ComponentEvent event) {
        fit();
    }

    private void fit() {
        int room = Math.min(
                USUAL_POINTS * window.getWidth() / USUAL_WIDTH, USUAL_POINTS * window.getHeight() / usualHeight);
        int next = Math.max(Math.max(USUAL_POINTS, Ui.scaled(14)), Math.min(MOST_POINTS, room));
        if (next != points) {
            points = next;
            resize.accept(points);
        }
    }
}
