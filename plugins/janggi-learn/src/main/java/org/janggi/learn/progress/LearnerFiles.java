package org.janggi.learn.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.janggi.engine.settings.AtomicFiles;
import org.openide.util.NbBundle.Messages;

/**
 * A folder with a file for each learner. A change is made to what the file holds at that moment, so two instances of
 * the app lose nothing of each other's. Keep it off the event thread.
 *
 * @param notices hears, in the player's words, of a file that was set aside
 */
@Messages({
    "# {0} - a file's path",
    "setAside=A learner’s progress was damaged. What could be read is kept, and the damaged file is set aside as {0}.",
    "# {0} - a file's name",
    "newerFile={0} was written by a later version of Janggi, so this version leaves it as it is."
})
public record LearnerFiles(Path folder, Supplier<LocalDate> today, Consumer<String> notices) {
    private static final Pattern FILE_NAME = Pattern.compile("learner-([1-9]\\d{0,5})\\.txt");

    /** Decades of daily puzzles stay far below it. */
    private static final int LARGEST_FILE = 16 << 20;

    /** In the order of their numbers. It makes no folder, so someone who never learns has none. */
    public List<Learner> readAll() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        return FolderLock.holding(folder, () -> {
            List<Learner> learners = new ArrayList<>();
            for (int number : numbers()) {
                learners.add(read(number).learner());
            }
            return learners;
        });
    }

    /** A learner who has no file yet gets one. */
    public Learner change(int number, UnaryOperator<Learner> change) throws IOException {
        return FolderLock.holding(folder, () -> {
            LearnerFormat.Parsed stored = read(number);
            if (stored.condition() == LearnerFormat.Condition.NEWER) {
                throw new IOException(Bundle.newerFile(fileOf(number).getFileName()));
            }
            return write(change.apply(stored.learner().on(today.get())));
        });
    }

    /** @param above the highest number that the caller uses, perhaps without a file yet */
    public Learner add(String name, int above) throws IOException {
        return FolderLock.holding(folder, () -> {
            int number = numbers().stream().reduce(above, Math::max) + 1;
            return write(Learner.beginner(number, today.get()).named(name));
        });
    }

    public void remove(int number) throws IOException {
        FolderLock.holding(folder, () -> {
            AtomicFiles.delete(fileOf(number));
            return number;
        });
    }

    private List<Integer> numbers() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> FILE_NAME.matcher(file.getFileName().toString()))
                    .filter(name -> name.matches())
                    .map(name -> Integer.valueOf(name.group(1)))
                    .sorted()
                    .toList();
        }
    }

    private LearnerFormat.Parsed read(int number) throws IOException {
        LocalDate date = today.get();
        Path file = fileOf(number);
        if (!Files.exists(file)) {
            return new LearnerFormat.Parsed(Learner.beginner(number, date), LearnerFormat.Condition.WHOLE);
        }
        LearnerFormat.Parsed parsed;
        try (InputStream in = Files.newInputStream(file)) {
            parsed = LearnerFormat.read(number, new String(in.readNBytes(LARGEST_FILE), UTF_8), date);
        }
        if (parsed.condition() == LearnerFormat.Condition.DAMAGED) {
            Path aside = freeNameBeside(file);
            AtomicFiles.replace(aside, out -> Files.copy(file, out));
            write(parsed.learner());
            notices.accept(Bundle.setAside(aside));
        } else if (parsed.condition() == LearnerFormat.Condition.WHOLE
                && parsed.learner().days().date().isAfter(date)) {
            // The clock has been put back, and the days count from now on.
            write(parsed.learner().on(date));
        }
        return new LearnerFormat.Parsed(parsed.learner().on(date), parsed.condition());
    }

    private Learner write(Learner learner) throws IOException {
        AtomicFiles.replace(
                fileOf(learner.number()),
                out -> out.write(LearnerFormat.write(learner).getBytes(UTF_8)));
        return learner;
    }

    private Path fileOf(int number) {
        return folder.resolve("learner-" + number + ".txt");
    }

    private static Path freeNameBeside(Path file) {
        return Stream.iterate(1, count -> count + 1)
                .map(count -> file.resolveSibling(file.getFileName() + ".damaged-" + count))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }
}
