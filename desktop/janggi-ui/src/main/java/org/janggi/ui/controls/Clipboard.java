package org.janggi.ui.controls;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import org.openide.util.datatransfer.ExTransferable;

/** The system's clipboard. */
public final class Clipboard {
    private Clipboard() {}

    /** Copies a text, unless another program holds the clipboard. */
    public static boolean copy(String text) {
        return put(new StringSelection(text));
    }

    /** The same for a picture. */
    public static boolean copy(Image image) {
        return put(new ExTransferable.Single(DataFlavor.imageFlavor) {
            @Override
            protected Object getData() {
                return image;
            }
        });
    }

    private static boolean put(Transferable content) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(content, null);
            return true;
        } catch (IllegalStateException busy) {
            return false;
        }
    }
}
