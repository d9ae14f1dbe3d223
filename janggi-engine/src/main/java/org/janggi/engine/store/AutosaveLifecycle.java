package org.janggi.engine.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.janggi.engine.settings.DataFolder;
import org.janggi.engine.table.TableSession;
import org.openide.modules.OnStart;
import org.openide.modules.OnStop;
import org.openide.util.Lookup;
import org.openide.util.Mutex;

/** Resumes the last game before any window opens, and finishes saving at exit. */
public final class AutosaveLifecycle {
    private static final Autosave AUTOSAVE = new Autosave(
            DataFolder.locate(),
            Lookup.getDefault().lookup(GamesFolder.class),
            Lookup.getDefault().lookup(TableSession.class),
            Mutex.EVENT::postReadRequest);

    private AutosaveLifecycle() {}

    @OnStart
    public static final class Start implements Runnable {
        @Override
        public void run() {
            AUTOSAVE.start();
        }
    }

    @OnStop
    public static final class Stop implements Runnable {
        @Override
        public void run() {
            try {
                AUTOSAVE.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
