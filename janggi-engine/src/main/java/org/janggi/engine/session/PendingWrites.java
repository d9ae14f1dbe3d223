package org.janggi.engine.session;

import java.util.List;

/** The writes that the app makes by itself. Find it in the default Lookup. The engine alone implements it. */
public interface PendingWrites {
    /**
     * Tries each waiting write once more, and waits a few seconds at most.
     *
     * @return the games that are still not on disk as they stand: running, finished, abandoned or annotated
     */
    List<Study> flush();
}
