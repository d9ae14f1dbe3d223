package org.janggi.manager.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.settings.AtomicFiles;

/**
 * The platform's file for one module, in {@code config/Modules} of a cluster or of the user directory. The latter
 * wins. The platform reads them at each start.
 *
 * @param jar relative to the folder that holds {@code config}
 */
record ModuleStatus(String id, String jar, boolean on) {
    private static final Logger LOG = Logger.getLogger(ModuleStatus.class.getName());
    private static final Pattern ID = Pattern.compile("<module name=\"([\\w.]+)\"");
    private static final Pattern JAR = Pattern.compile("<param name=\"jar\">([^<]+)<");
    private static final Pattern OFF = Pattern.compile("<param name=\"enabled\">false<");

    @SuppressWarnings("InlineFormatString") // It would bury the method that uses it.
    private static final String TEXT = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE module PUBLIC "-//NetBeans//DTD Module Status 1.0//EN"
                                    "http://www.netbeans.org/dtds/module-status-1_0.dtd">
            <module name="%s">
                <param name="autoload">false</param>
                <param name="eager">false</param>
                <param name="enabled">%s</param>
                <param name="jar">%s</param>
                <param name="reloadable">false</param>
            </module>
            """;

    /** By id. A file that cannot be read is left out, as the platform leaves it out. */
    static Map<String, ModuleStatus> allIn(Path cluster) throws IOException {
        Map<String, ModuleStatus> all = new TreeMap<>();
        for (Path file : FolderContents.list(cluster.resolve("config/Modules"), "*.xml")) {
            try {
                String text = Files.readString(file);
                Matcher id = ID.matcher(text);
                Matcher jar = JAR.matcher(text);
                if (id.find() && jar.find()) {
                    all.put(
                            id.group(1),
                            new ModuleStatus(
                                    id.group(1),
                                    jar.group(1),
                                    !OFF.matcher(text).find()));
                }
            } catch (IOException e) {
                LOG.log(Level.FINE, "Not a module's status", e);
            }
        }
        return all;
    }

    ModuleStatus switched(boolean toOn) {
        return new ModuleStatus(id, jar, toOn);
    }

    void writeTo(Path userdir) throws IOException {
        AtomicFiles.replace(
                fileIn(userdir), out -> out.write(TEXT.formatted(id, on, jar).getBytes(UTF_8)));
    }

    Path fileIn(Path userdir) {
        return userdir.resolve("config/Modules").resolve(id.replace('.', '-') + ".xml");
    }
}
