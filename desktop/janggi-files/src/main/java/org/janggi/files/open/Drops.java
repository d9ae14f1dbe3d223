package org.janggi.files.open;

import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDragEvent;
import java.awt.dnd.DropTargetDropEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.plaf.UIResource;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;
import org.openide.windows.ExternalDropHandler;

/** Takes drops on the main window. The platform asks this service about those on the board's area. */
@ServiceProvider(service = ExternalDropHandler.class)
public final class Drops extends ExternalDropHandler {
    @Override
    public boolean canDrop(DropTargetDragEvent event) {
        return Transfers.canOpen(event.getCurrentDataFlavorsAsList());
    }

    @Override
    public boolean canDrop(DropTargetDropEvent event) {
        return Transfers.canOpen(event.getCurrentDataFlavorsAsList());
    }

    @Override
    public boolean handleDrop(DropTargetDropEvent event) {
        return Transfers.open(event.getTransferable(), Lookup.getDefault().lookup(Opener.class));
    }

    void acceptOn(Frame window) {
        window.setDropTarget(new DropTarget(window, DnDConstants.ACTION_COPY, new DropTargetAdapter() {
            @Override
            public void dragOver(DropTargetDragEvent event) {
                if (canDrop(event)) {
                    // Never a move, after which the other program would delete the file.
                    event.acceptDrag(DnDConstants.ACTION_COPY);
                } else {
                    event.rejectDrag();
                }
            }

            @Override
            public void drop(DropTargetDropEvent event) {
                event.acceptDrop(DnDConstants.ACTION_COPY);
                event.dropComplete(handleDrop(event));
            }
        }));
        // A drag begins in another program, so this comes before each, whatever has opened in the meantime.
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowDeactivated(WindowEvent event) {
                letDropsThrough(window);
            }
        });
        letDropsThrough(window);
    }

    /** Swing's lists and tables catch drops, only to refuse them. */
    private static void letDropsThrough(Component component) {
        if (component instanceof JList || component instanceof JTable) {
            if (((JComponent) component).getTransferHandler() instanceof UIResource) {
                component.setDropTarget(null);
            }
        } else if (component instanceof Container container) {
            Stream.of(container.getComponents()).forEach(Drops::letDropsThrough);
        }
    }
}
