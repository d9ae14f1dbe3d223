package org.janggi.engine.remote;

/** All that a {@link RemotePlayer} knows at one moment. */
public sealed interface RemoteState permits Gathering, RemoteGame {
    Company company();
}
