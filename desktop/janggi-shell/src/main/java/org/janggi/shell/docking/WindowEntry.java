package org.janggi.shell.docking;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.openide.filesystems.FileObject;
import org.openide.filesystems.FileUtil;
import org.openide.xml.XMLUtil;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** A window as the platform's files list it: those that modules register, or those of a saved session. */
record WindowEntry(String id, String mode, boolean opened) {
    /** Reads a folder that has a folder for each mode. A file that cannot be read is left out. */
    static List<WindowEntry> readAll(@Nullable FileObject modes) {
        List<WindowEntry> entries = new ArrayList<>();
        for (FileObject mode : modes == null ? List.<FileObject>of() : List.of(modes.getChildren())) {
            for (FileObject file : FileUtil.getOrder(List.of(mode.getChildren()), false)) {
                Document xml = file.hasExt("wstcref") ? parse(file) : null;
                if (xml != null) {
                    boolean opened = Boolean.parseBoolean(attribute(xml, "state", "opened"));
                    entries.add(new WindowEntry(file.getName(), mode.getName(), opened));
                }
            }
        }
        return entries;
    }

    static @Nullable Document parse(@Nullable FileObject file) {
        if (file == null) {
            return null;
        }
        try (InputStream in = file.getInputStream()) {
            return XMLUtil.parse(
                    new InputSource(in),
                    false,
                    false,
                    XMLUtil.defaultErrorHandler(),
                    (publicId, systemId) -> new InputSource(new StringReader("")));
        } catch (IOException | SAXException e) {
            Logger.getLogger(WindowEntry.class.getName())
                    .log(Level.INFO, "{0} is damaged, and left out of the layout", file.getPath());
            return null;
        }
    }

    /** An attribute of the first element with a name. Empty if there is none. */
    static String attribute(@Nullable Document xml, String element, String attribute) {
        return xml != null && xml.getElementsByTagName(element).item(0) instanceof Element found
                ? found.getAttribute(attribute)
                : "";
    }
}
