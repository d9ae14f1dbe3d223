package org.janggi.shell.window;

import java.awt.Rectangle;
import org.openide.filesystems.FileSystem;
import org.openide.filesystems.MultiFileSystem;
import org.openide.filesystems.XMLFileSystem;
import org.openide.util.Utilities;
import org.openide.util.lookup.ServiceProvider;
import org.xml.sax.SAXException;

/** Maximises the main window at the first start on a small screen. On a larger one it takes most of the room. */
@ServiceProvider(service = FileSystem.class)
public final class SmallScreenLayer extends MultiFileSystem {
    private static final int LARGE_WIDTH = 1500;
    private static final int LARGE_HEIGHT = 880;

    public SmallScreenLayer() throws SAXException {
        Rectangle screen = Utilities.getUsableScreenBounds();
        if (screen.width < LARGE_WIDTH || screen.height < LARGE_HEIGHT) {
            setDelegates(new XMLFileSystem(SmallScreenLayer.class.getResource("small-screen-layer.xml")));
        }
    }
}
