package org.janggi.manager.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a module's layer. The platform merges all layers in one go, so a faulty one would leave the window empty. */
final class LayerCheck extends DefaultHandler {
    private static final Set<String> NAMED = Set.of("folder", "file", "attr");

    private LayerCheck() {}

    static void requireSound(JarFile jar, String layer) throws IOException {
        ZipEntry entry = jar.getEntry(layer);
        if (entry == null) {
            return;
        }
        try (InputStream in = jar.getInputStream(entry)) {
            SAXParserFactory.newDefaultInstance().newSAXParser().parse(in, new LayerCheck());
        } catch (SAXException | ParserConfigurationException e) {
            throw new PluginRefusedException(Bundle.badManifest(ModuleJar.oneLine(layer + ": " + e.getMessage(), 200)));
        }
    }

    /** The platform has its own DTDs at hand, and would fetch anything else from the network. */
    @Override
    public InputSource resolveEntity(@Nullable String publicId, String systemId) throws SAXException {
        if (publicId == null || !publicId.matches("-//NetBeans//DTD Filesystem 1\\.[012]//EN")) {
            throw new SAXException(systemId);
        }
        return new InputSource(new StringReader(""));
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) throws SAXException {
        if (NAMED.contains(tag) ? attributes.getValue("name") == null : !tag.equals("filesystem")) {
            throw new SAXException("<" + tag + ">");
        }
    }
}
