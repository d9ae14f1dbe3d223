package org.janggi.files.read;

/** Thrown at a reader to stop it early. */
final class Enough extends RuntimeException {
    Enough() {
        super(null, null, false, false);
    }
}
