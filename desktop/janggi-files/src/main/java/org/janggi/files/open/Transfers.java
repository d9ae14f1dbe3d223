package org.janggi.files.open;

import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Opens the files or the text of a drop or a paste. */
final class Transfers {
    private static final Logger LOG = Logger.getLogger(Transfers.class.getName());

    private Transfers() {}

    static boolean canOpen(List<DataFlavor> flavors) {
        return flavors.contains(DataFlavor.javaFileListFlavor) || flavors.contains(DataFlavor.stringFlavor);
    }

    /** Says whether there was anything to open. */
    static boolean open(Transferable content, Opener opener) {
        if (data(content, DataFlavor.javaFileListFlavor) instanceof List<?> files && !files.isEmpty()) {
            List<Path> paths =
                    files.stream().map(file -> ((File) file).toPath()).toList();
            EventQueue.invokeLater(() -> opener.openFiles(paths));
            return true;
        } else if (data(content, DataFlavor.stringFlavor) instanceof String text && !text.isBlank()) {
            EventQueue.invokeLater(() -> opener.openText(text));
            return true;
        }
        return false;
    }

    private static @Nullable Object data(Transferable content, DataFlavor flavor) {
        try {
            return content.isDataFlavorSupported(flavor) ? content.getTransferData(flavor) : null;
        } catch (IOException | UnsupportedFlavorException e) {
            LOG.log(Level.FINE, "The other program withdrew its data", e);
            return null;
        }
    }
}
