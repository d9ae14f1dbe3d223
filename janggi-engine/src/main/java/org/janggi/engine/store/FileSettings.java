package org.janggi.engine.store;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.engine.settings.DataFolder;
import org.janggi.engine.settings.Settings;
import org.openide.modules.OnStop;
import org.openide.util.Lookup;
import org.openide.util.RequestProcessor;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;

/** Settings in {@code settings.properties}. Only changed keys are written, so those of others survive. */
@ServiceProviders({@ServiceProvider(service = Settings.class), @ServiceProvider(service = FileSettings.class)})
public final class FileSettings implements Settings {
    private static final Logger LOG = Logger.getLogger(FileSettings.class.getName());
    private static final String FORMAT = "1";

    private final Path file;
    private final Map<String, String> values = new ConcurrentHashMap<>();
    private final Map<String, String> unsaved = new ConcurrentHashMap<>();
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private final RequestProcessor.Task saving = new RequestProcessor("Janggi settings").create(this::save);

    public FileSettings() {
        this(DataFolder.locate().resolve("settings.properties"));
    }

    FileSettings(Path file) {
        this.file = file;
        try {
            Properties stored = read();
            stored.stringPropertyNames()
                    .forEach(key -> values.put(key, stored.getProperty(key).strip()));
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Cannot read the settings: {0}", e.toString());
        }
    }

    @Override
    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public void put(String key, String value) {
        if (!value.equals(values.put(key, value))) {
            unsaved.put(key, value);
            saving.schedule(0);
            watchers.forEach(Runnable::run);
        }
    }

    @Override
    public Subscription watch(Runnable watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    /** What cannot be written now is tried again with the next change, and at exit. */
    synchronized void save() {
        Map<String, String> changes = new HashMap<>(unsaved);
        if (changes.isEmpty()) {
            return;
        }
        try {
            Properties merged = read();
            merged.putIfAbsent("format", FORMAT);
            merged.putAll(changes);
            AtomicFiles.replace(
                    file, out -> merged.store(new OutputStreamWriter(out, StandardCharsets.UTF_8), "Janggi"));
            changes.forEach(unsaved::remove);
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Cannot save the settings: {0}", e.toString());
        }
    }

    private Properties read() throws IOException {
        Properties properties = new Properties();
        try {
            String text = TextFiles.read(file);
            // A path typed by hand, such as C:\ users, must not be taken for a broken escape and cost the rest.
            properties.load(new StringReader(
                    text.replaceAll("(?<!\\\\)((?:\\\\\\\\)*)\\\\u(?!\\p{XDigit}{4})", "$1\\\\\\\\u")));
        } catch (NoSuchFileException firstStart) {
            return properties;
        }
        return properties;
    }

    /** Finishes the last write before the app exits. */
    @OnStop
    public static final class Flush implements Runnable {
        @Override
        public void run() {
            Lookup.getDefault().lookup(FileSettings.class).save();
        }
    }
}
