package org.janggi.learn.collection;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.learn.puzzle.ProblemWords;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemLines;
import org.janggi.tactics.exercise.ProblemTheme;
import org.janggi.tactics.exercise.Themes;
import org.openide.util.NbBundle.Messages;

/**
 * A file of problems, read. Each game's start is a problem, and its main line the solution.
 *
 * @param entries in the file's order
 */
@Messages({
    "wholeGame=It is a game from the opening position, and no problem.",
    "# {0} - a line's number",
    "# {1} - the cause",
    "brokenAt=Line {0}: {1}",
    "# {0} - a number",
    "tooMany=A collection can hold {0} problems at most."
})
public record ProblemFile(Path file, List<Entry> entries) {
    public static final int MOST_PROBLEMS = 100_000;

    private static final String THEMES = "JanggiThemes";
    private static final int LONGEST_TITLE = 200;

    public sealed interface Entry {
        /** Its place in the file, from 1. */
        int number();

        /** Empty if it could not be read. */
        String title();
    }

    /** @param line the problem as {@link ProblemLines} writes it, which takes far less memory than its game */
    public record Usable(int number, String id, String title, String line) implements Entry {
        public Problem problem() {
            return ProblemLines.read(line).named(id, title);
        }
    }

    public record Skipped(int number, String title, String cause) implements Entry {}

    /**
     * Keep it off the event thread.
     *
     * @param stop throws a {@link CancellationException} once it says yes
     * @throws IOException with the cause in the player's words
     */
    public static ProblemFile read(Path file, Records records, BooleanSupplier stop) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            records.read(in, record -> {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                if (entries.size() == MOST_PROBLEMS) {
                    throw new UncheckedIOException(new IOException(Bundle.tooMany(MOST_PROBLEMS)));
                }
                entries.add(entry(record));
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return new ProblemFile(file, List.copyOf(entries));
    }

    /** A problem as one game of such a file. */
    static Game toGame(Problem problem) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(Tags.EVENT, problem.title());
        tags.put(THEMES, problem.themes().stream().map(ProblemTheme::id).collect(Collectors.joining(",")));
        return problem.withSolution().withTags(tags);
    }

    public static String nameOf(Path file) {
        return file.getFileName().toString().replaceFirst("(?i)\\.(pgn|gib)$", "");
    }

    public String name() {
        return nameOf(file);
    }

    public List<Usable> problems() {
        return entries.stream()
                .filter(Usable.class::isInstance)
                .map(Usable.class::cast)
                .toList();
    }

    private static Entry entry(RecordEntry record) {
        if (record instanceof RecordEntry.Broken broken) {
            String title = broken.partial() == null ? "" : title(broken.partial());
            return new Skipped(
                    broken.number(), title, Bundle.brokenAt(Integer.toString(broken.line()), broken.cause()));
        }
        Game game = ((RecordEntry.Read) record).game();
        if (isOpeningPosition(game.startPosition()) && game.tag(THEMES).isEmpty()) {
            return new Skipped(record.number(), title(game), Bundle.wholeGame());
        }
        try {
            Problem problem = problem(game);
            String title = title(game).isEmpty() ? ProblemWords.goal(problem) : title(game);
            return new Usable(record.number(), problem.id(), title, ProblemLines.write(problem));
        } catch (IllegalArgumentException noProblem) {
            return new Skipped(record.number(), title(game), Objects.toString(noProblem.getMessage(), ""));
        }
    }

    private static Problem problem(Game game) {
        Position position = game.startPosition();
        List<Move> solution = game.end().moves();
        Game leadUp = Game.start(game.rules(), position);
        List<ProblemTheme> themes = ProblemLines.themes(game.tag(THEMES));
        if (themes.isEmpty() && solution.size() % 2 == 1) {
            themes = Themes.of(leadUp.end(), solution);
        }
        return new Problem(ProblemWords.idOf(position), "", leadUp, solution, themes, 0);
    }

    private static boolean isOpeningPosition(Position position) {
        return Setup.shownBy(position, Side.CHO)
                .flatMap(cho -> Setup.shownBy(position, Side.HAN).map(han -> Position.start(cho, han)))
                .filter(position::equals)
                .isPresent();
    }

    private static String title(Game game) {
        String title = game.tag(Tags.EVENT).strip();
        return title.length() > LONGEST_TITLE ? title.substring(0, LONGEST_TITLE) + "…" : title;
    }
}
