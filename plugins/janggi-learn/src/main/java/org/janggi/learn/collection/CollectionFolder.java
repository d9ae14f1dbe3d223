package org.janggi.learn.collection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Records;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.learn.progress.FolderLock;
import org.janggi.learn.puzzle.ProblemWords;
import org.janggi.tactics.exercise.Problem;
import org.openide.util.NbBundle.Messages;

/** The collections that are made here: a PGN file each, named after the collection. Keep it off the event thread. */
@Messages({
    "badCollectionName=A collection needs a name that a file can have. Leave out signs such as \\ / : * ? \" < > |",
    "# {0} - a file's name",
    "otherEncoding={0} has been saved in another encoding than UTF-8. Save it as UTF-8, or choose another collection."
})
public record CollectionFolder(Path folder, Records records) {
    private static final String EXTENSION = ".pgn";

    /** What Windows allows, so that the file can be sent to anyone. */
    private static final Pattern NAME =
            Pattern.compile("(?i)(?!\\.|(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))[^\\\\/:*?\"<>|\\p{Cc}]{1,60}");

    /** Why a collection cannot have this name, or nothing if it can. */
    public static Optional<String> refusal(String name) {
        return NAME.matcher(name.strip()).matches() ? Optional.empty() : Optional.of(Bundle.badCollectionName());
    }

    /** In the order of their names. */
    public List<Path> files() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noneYet) {
            return List.of();
        }
    }

    /** @throws IOException if no file can have that name */
    public Path fileOf(String name) throws IOException {
        try {
            if (refusal(name).isEmpty()) {
                return folder.resolve(name.strip() + EXTENSION);
            }
        } catch (InvalidPathException impossibleHere) {
            throw new IOException(Bundle.badCollectionName(), impossibleHere);
        }
        throw new IOException(Bundle.badCollectionName());
    }

    /**
     * Adds the problems whose positions the collection lacks. All that its file holds stays as it is.
     *
     * @return how many were added
     */
    public int add(String name, List<Problem> problems) throws IOException {
        Path file = fileOf(name);
        return FolderLock.holding(folder, () -> {
            String before = textOf(file);
            Set<String> held = new HashSet<>();
            if (!before.isBlank()) {
                ProblemFile.read(file, records, () -> false).problems().forEach(problem -> held.add(problem.id()));
            }
            List<String> added = problems.stream()
                    .filter(problem -> held.add(ProblemWords.idOf(problem.position())))
                    .map(problem -> Pgn.write(ProblemFile.toGame(problem)))
                    .toList();
            if (!added.isEmpty()) {
                String start = before.isBlank() ? "" : before.stripTrailing() + "\n\n";
                AtomicFiles.replace(file, out -> out.write((start + String.join("\n", added)).getBytes(UTF_8)));
            }
            return added.size();
        });
    }

    private static String textOf(Path file) throws IOException {
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (CharacterCodingException notUtf8) {
            throw new IOException(Bundle.otherEncoding(file.getFileName()), notUtf8);
        }
    }
}
