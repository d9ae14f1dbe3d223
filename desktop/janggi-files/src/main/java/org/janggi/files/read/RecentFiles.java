package org.janggi.files.read;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.dialogs.FileChooser;

/** The files opened or saved last, the latest first. */
public record RecentFiles(Settings settings) {
    private static final int MOST = 10;
    private static final String KEY = "files.recent.";

    public List<Path> all() {
        return IntStream.range(0, MOST)
                .mapToObj(index -> settings.get(KEY + index, ""))
                .filter(name -> !name.isEmpty())
                .flatMap(RecentFiles::parse)
                .toList();
    }

    /** A chooser that starts in the folder of the file opened or saved last. */
    public FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser(title, settings, "files.folder");
        all().stream().findFirst().map(Path::getParent).map(Path::toFile).ifPresent(chooser::setCurrentDirectory);
        return chooser;
    }

    public void add(Path file) {
        store(Stream.concat(Stream.of(file), all().stream()).distinct().toList());
    }

    public void clear() {
        store(List.of());
    }

    private void store(List<Path> files) {
        for (int index = 0; index < MOST; index++) {
            settings.put(KEY + index, index < files.size() ? files.get(index).toString() : "");
        }
    }

    /** The settings may have been written on another system. */
    private static Stream<Path> parse(String name) {
        try {
            return Stream.of(Path.of(name));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
