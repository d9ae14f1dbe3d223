package org.janggi.ui.controls;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;

/** The system's clipboard. */
public final class Clipboard {
    private Clipboard() {}

    /** Copies a text, unless another program holds the clipboard. */
    public static boolean copy(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            return true;
        } catch (IllegalStateException busy) {
            return false;
        }
    }
}
