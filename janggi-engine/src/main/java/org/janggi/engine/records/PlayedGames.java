package org.janggi.engine.records;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Subscription;

/** The games played here: one PGN file each. Find it in the default Lookup. The engine alone implements it. */
public interface PlayedGames {

    /** The data folder's {@code games}, which may not exist yet. */
    Path folder();

    /** The origin under which to open one of its files, so that notes are saved to it. */
    Origin originOf(Path file);

    /** Tells the watcher, off the event thread, of each file that has just been written. */
    Subscription watch(Consumer<Path> watcher);
}
