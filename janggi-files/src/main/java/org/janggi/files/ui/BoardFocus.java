package org.janggi.files.ui;

import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** Brings the board forward, even if it was closed, for a game that has just been opened. */
public final class BoardFocus {
    private BoardFocus() {}

    public static void request() {
        TopComponent board = WindowManager.getDefault().findTopComponent("Board");
        if (board != null) {
            board.open();
            board.requestActive();
        }
    }
}
