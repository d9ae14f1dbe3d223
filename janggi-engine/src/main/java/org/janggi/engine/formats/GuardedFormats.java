package org.janggi.engine.formats;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.janggi.engine.spi.RecordFormat;

/** Catches what a plugin's format throws while a format is chosen, so that the others can still read files. */
final class GuardedFormats {
    private static final Logger LOG = Logger.getLogger(GuardedFormats.class.getName());

    private GuardedFormats() {}

    static boolean works(RecordFormat format) {
        try {
            return !format.id().isEmpty()
                    && !format.name().isEmpty()
                    && !format.charsets().isEmpty();
        } catch (RuntimeException | LinkageError e) {
            note(format, e);
            return false;
        }
    }

    static int signsIn(String opening, RecordFormat format) {
        try {
            return format.signsIn(opening);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            note(format, e);
            return 0;
        }
    }

    private static void note(RecordFormat format, Throwable failure) {
        LOG.log(Level.INFO, "The format {0} is left out: {1}", new Object[] {
            format.getClass().getName(), failure
        });
    }
}
