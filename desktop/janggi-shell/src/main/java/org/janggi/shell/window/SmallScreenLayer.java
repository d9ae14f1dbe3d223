package org.janggi.shell.window;

import java.awt.Rectangle;
import org.openide.filesystems.FileSystem;
import org.openide.filesystems.MultiFileSystem;
import org.openide.filesystems.XMLFileSystem;
import org.openide.util.Utilities;
import org.openide.util.lookup.ServiceProvider;
import org.xml.sax.SAXException;

/**
 * Makes the default layout fill a screen that is too small for the usual window. The platform would open the window at
 * its full size, with the title bar out of reach.
 */
@ServiceProvider(service = FileSystem.class)
public final class SmallScreenLayer extends MultiFileSystem {
    // The size in main-window.wswmgr.
    private static final int USUAL_WIDTH = 1280;
    private static final int USUAL_HEIGHT = 800;

    public SmallScreenLayer() throws SAXException {
        Rectangle screen = Utilities.getUsableScreenBounds();
        if (screen.width < USUAL_WIDTH || screen.height < USUAL_HEIGHT) {
            setDelegates(new XMLFileSystem(SmallScreenLayer.class.getResource("small-screen-layer.xml")));
        }
    }
}
