package org.janggi.files.read;

/** Thrown at a reader to stop it early. */
final class StopReading extends RuntimeException {
    StopReading() {
        super(null, null, false, false);
    }
}
