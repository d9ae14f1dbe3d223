package org.janggi.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.janggi.engine.records.Records;
import org.janggi.engine.store.GamesFolder;
import org.janggi.library.query.GameStatus;
import org.janggi.library.store.ImportReport;
import org.janggi.library.store.Library;
import org.janggi.library.store.Progress;
import org.openide.util.Lookup;

/** One import in a cold JVM, until the games can be searched; then its peer, which only reads the same file. */
final class ImportTrial {
    record Times(double importing, double reading) {
        static Times parse(String printed) {
            double[] seconds = printed.lines().mapToDouble(Double::parseDouble).toArray();
            return new Times(seconds[0], seconds[1]);
        }
    }

    private ImportTrial() {}

    static Library libraryIn(Path folder) {
        return new Library(folder, new GamesFolder(folder), name -> false);
    }

    /** Unlike the time on the clock, this says much the same on a busy machine. */
    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    /** Takes the library's folder, the file and the number of games in it. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[1]);
        double start = processorSeconds();
        Records records = Lookup.getDefault().lookup(Records.class);
        Library library = libraryIn(Path.of(args[0]));
        ImportReport report = library.importAll(records, List.of(file), new Progress());
        library.refresh(new Progress());
        System.out.println(processorSeconds() - start);
        if (library.catalogue().count(GameStatus.KEPT) != Integer.parseInt(args[2])) {
            throw new IOException("Games are missing: " + report);
        }
        start = processorSeconds();
        try (InputStream in = Files.newInputStream(file)) {
            records.read(in, entry -> {});
        }
        System.out.println(processorSeconds() - start);
    }
}
