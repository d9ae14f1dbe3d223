package org.janggi.learn.progress;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.janggi.engine.settings.FileFailure;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle.Messages;

/**
 * The learners as the screen shows them. A change shows at once and is written in the background. One that could not be
 * written is tried again with the next. Event thread only.
 */
@Messages({
    "# {0} - the cause",
    "notSaved=Your progress in Learn could not be saved. {0}",
    "# {0} - the cause",
    "notRead=Your progress in Learn could not be read. {0}",
    "# {0} - a number",
    "unnamed=Learner {0}"
})
public final class Learners {
    private static final String CHOSEN = "learn.learner";

    private record Change(int number, UnaryOperator<Learner> step) {}

    private final LearnerFiles files;
    private final Settings settings;
    private final Executor disk;
    private final Executor eventThread;
    private final Runnable changed;

    /** Used on the disk's thread only. */
    private final List<Change> unwritten = new ArrayList<>();

    private final Map<Integer, Learner> shown = new TreeMap<>();
    private int chosen;
    private int jobs;

    /** @param disk runs one job at a time, in order */
    public Learners(LearnerFiles files, Settings settings, Executor disk, Executor eventThread, Runnable changed) {
        this.files = files;
        this.settings = settings;
        this.disk = disk;
        this.eventThread = eventThread;
        this.changed = changed;
        String stored = settings.get(CHOSEN, "");
        chosen = stored.matches("\\d{1,6}") ? Integer.parseInt(stored) : 1;
    }

    public static String nameOf(Learner learner) {
        return learner.name().isEmpty() ? Bundle.unnamed(learner.number()) : learner.name();
    }

    /** One or more. */
    public List<Learner> all() {
        LocalDate today = files.today().get();
        return shown.isEmpty()
                ? List.of(Learner.beginner(1, today))
                : shown.values().stream().map(learner -> learner.on(today)).toList();
    }

    public Learner current() {
        List<Learner> all = all();
        return all.stream()
                .filter(learner -> learner.number() == chosen)
                .findFirst()
                .orElse(all.get(0));
    }

    public void choose(int number) {
        chosen = number;
        settings.put(CHOSEN, Integer.toString(number));
        changed.run();
    }

    /** It does nothing for a learner who has been removed, whose exercise may still be on the board. */
    public void change(int number, UnaryOperator<Learner> step) {
        if (!shown.isEmpty() && !shown.containsKey(number)) {
            return;
        }
        LocalDate today = files.today().get();
        shown.put(
                number,
                step.apply(shown.getOrDefault(number, Learner.beginner(number, today))
                        .on(today)));
        onDisk(() -> unwritten.add(new Change(number, step)), () -> {});
        changed.run();
    }

    /** Adds a learner, and chooses them. */
    public void add(String name) {
        List<Learner> all = all();
        int highest = all.get(all.size() - 1).number();
        if (shown.isEmpty()) {
            change(highest, learner -> learner);
        }
        onDisk(
                () -> {
                    Learner added = files.add(name, highest);
                    eventThread.execute(() -> {
                        shown.put(added.number(), added);
                        choose(added.number());
                    });
                },
                () -> {});
    }

    /** Another learner notes their games as taken in, since a game that nobody has would bring its mistakes anew. */
    public void remove(int number) {
        Learner leaving = shown.get(number);
        if (leaving != null) {
            shown.keySet().stream()
                    .filter(other -> other != number)
                    .findFirst()
                    .ifPresent(other -> change(other, learner -> learner.withGames(leaving.games())));
        }
        onDisk(
                () -> {
                    unwritten.removeIf(change -> change.number() == number);
                    files.remove(number);
                },
                () -> {});
    }

    /** Takes in what another instance of the app has written, and tries any unwritten change again. */
    public void refresh(Runnable then) {
        onDisk(() -> {}, then);
    }

    private interface DiskJob {
        void run() throws IOException;
    }

    private void onDisk(DiskJob job, Runnable then) {
        jobs++;
        disk.execute(() -> {
            Optional<List<Learner>> stored = writeAndRead(job);
            eventThread.execute(() -> {
                // While jobs wait, the files lack changes that the screen has already.
                if (--jobs == 0 && stored.isPresent()) {
                    shown.clear();
                    stored.get().forEach(learner -> shown.put(learner.number(), learner));
                    changed.run();
                }
                then.run();
            });
        });
    }

    private Optional<List<Learner>> writeAndRead(DiskJob job) {
        try {
            job.run();
        } catch (IOException failure) {
            files.notices().accept(Bundle.notSaved(FileFailure.describe(failure)));
        }
        unwritten.stream().map(Change::number).distinct().toList().forEach(this::write);
        try {
            Map<Integer, Learner> stored = new TreeMap<>();
            files.readAll().forEach(learner -> stored.put(learner.number(), learner));
            for (Change change : unwritten) {
                Learner blank = Learner.beginner(change.number(), files.today().get());
                stored.put(change.number(), change.step().apply(stored.getOrDefault(change.number(), blank)));
            }
            return Optional.of(List.copyOf(stored.values()));
        } catch (IOException failure) {
            files.notices().accept(Bundle.notRead(FileFailure.describe(failure)));
            return Optional.empty();
        }
    }

    private void write(int number) {
        try {
            files.change(number, stored -> {
                Learner learner = stored;
                for (Change change : unwritten) {
                    learner = change.number() == number ? change.step().apply(learner) : learner;
                }
                return learner;
            });
            unwritten.removeIf(change -> change.number() == number);
        } catch (IOException failure) {
            files.notices().accept(Bundle.notSaved(FileFailure.describe(failure)));
        }
    }
}
