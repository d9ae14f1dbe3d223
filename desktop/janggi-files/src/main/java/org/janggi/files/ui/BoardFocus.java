package org.janggi.files.ui;

import java.util.function.Consumer;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** Brings the board forward, even if it was closed, for a game that has just been opened. */
public final class BoardFocus {
    private BoardFocus() {}

    public static void request() {
        open(TopComponent::requestActive);
    }

    /** Leaves the keyboard where it is. */
    public static void reveal() {
        open(TopComponent::requestVisible);
    }

    private static void open(Consumer<TopComponent> then) {
        TopComponent board = WindowManager.getDefault().findTopComponent("Board");
        if (board != null) {
            board.open();
            then.accept(board);
        }
    }
}
