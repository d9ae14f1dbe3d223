package org.janggi.library.jobs;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.swing.TransferHandler;

/** Imports the files and folders that are dropped on a component. */
public final class FileDrop extends TransferHandler {
    private final ImportAction importer;

    public FileDrop(ImportAction importer) {
        this.importer = importer;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        if (!drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            return false;
        }
        // After a move, a file manager may delete the files.
        if (drop.isDrop()) {
            if ((drop.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            drop.setDropAction(COPY);
            drop.setShowDropLocation(false);
        }
        return true;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            importer.importFiles(files.stream().map(File.class::cast).toList());
            return true;
        } catch (UnsupportedFlavorException | IOException e) {
            Logger.getLogger(FileDrop.class.getName()).log(Level.FINE, "No files were dropped", e);
            return false;
        }
    }
}
