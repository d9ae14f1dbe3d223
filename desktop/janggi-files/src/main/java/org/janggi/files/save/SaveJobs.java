package org.janggi.files.save;

import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.janggi.engine.records.Records;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.engine.settings.Settings;
import org.janggi.files.open.Opener;
import org.openide.util.Lookup;
import org.openide.util.Mutex;
import org.openide.util.RequestProcessor;

/** Joins a {@link Saver} to the app, and runs its jobs in the background, one after another. */
final class SaveJobs implements Saver.Studies {
    private static final RequestProcessor WRITER = new RequestProcessor(SaveJobs.class);

    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final Prompts prompts = new SwingPrompts(Lookup.getDefault().lookup(Settings.class));
    private final Saver saver = new Saver(Lookup.getDefault().lookup(Records.class), prompts, this);

    private SaveJobs() {}

    static void run(Consumer<SaveJobs> job) {
        WRITER.execute(() -> job.accept(new SaveJobs()));
    }

    Saver saver() {
        return saver;
    }

    Prompts prompts() {
        return prompts;
    }

    /** Saves a study as it is by now: an earlier job may have changed what its file holds. */
    void save(Study study) {
        unsaved().stream().filter(now -> now.origin().equals(study.origin())).forEach(saver::save);
    }

    @Override
    public List<Study> unsaved() {
        return snapshot().unsaved();
    }

    Snapshot snapshot() {
        return Mutex.EVENT.readAccess((Mutex.Action<Snapshot>) session::snapshot);
    }

    @Override
    public void saved(Study study, Origin to) {
        EventQueue.invokeLater(() -> session.saved(study, to));
    }

    @Override
    public void written(Path file) {
        EventQueue.invokeLater(() -> Opener.written(file));
    }
}
