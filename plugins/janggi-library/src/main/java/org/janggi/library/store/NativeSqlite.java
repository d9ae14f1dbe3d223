package org.janggi.library.store;

import java.io.IOException;
import java.nio.file.Path;
import org.openide.util.NbBundle.Messages;
import org.sqlite.SQLiteJDBCLoader;

/** Loads SQLite's native library, which its driver must first unpack into a folder. */
@Messages({
    "# {0} - the temporary folder",
    "# {1} - the library's folder",
    "noSqlite=The library cannot be opened: its database program could not be started from {0} or {1}."
            + " The disk may be full, or a security program may be blocking it."
})
final class NativeSqlite {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private NativeSqlite() {}

    /**
     * Left to itself the driver tries only once, and after a failure throws an {@code UnsatisfiedLinkError}.
     *
     * @param spare is used if the temporary folder is full, missing or may not hold programs
     */
    static synchronized void load(Path spare) throws IOException {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError first) {
            String usual = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
            System.setProperty(FOLDER, spare.toString());
            try {
                SQLiteJDBCLoader.initialize();
            } catch (Exception | LinkageError second) {
                System.setProperty(FOLDER, usual);
                throw new IOException(Bundle.noSqlite(usual, spare), second);
            }
        }
    }
}
