package org.janggi.learn.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Records;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.learn.shipped.ShippedPuzzles;
import org.janggi.tactics.exercise.Problem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openide.util.Lookup;

class CollectionsTest {
    private static final List<Problem> PROBLEMS = ShippedPuzzles.read().stream()
            .limit(40)
            .map(puzzle -> puzzle.problem().named("", "<html>\"" + puzzle.id() + "\" 박보 \\"))
            .toList();

    private final Records records = Lookup.getDefault().lookup(Records.class);

    @TempDir
    Path folder;

    private CollectionFolder collections;

    @BeforeEach
    void makeTheFolder() {
        collections = new CollectionFolder(folder, records);
    }

    private ProblemFile read(String text) throws IOException {
        return ProblemFile.read(Files.writeString(folder.resolve("sent.pgn"), text), records, () -> false);
    }

    private static String pgn(int index) {
        return Pgn.write(ProblemFile.toGame(PROBLEMS.get(index))) + "\n";
    }

    @Test
    void whatIsSavedIsReadBackAndNoPositionIsSavedTwice() throws IOException {
        assertThat(collections.add("Class A", PROBLEMS.subList(0, 25))).isEqualTo(25);
        assertThat(collections.add(" Class A ", PROBLEMS)).isEqualTo(15);

        assertThat(collections.files()).containsExactly(folder.resolve("Class A.pgn"));
        Function<Problem, List<Object>> content = problem ->
                List.of(problem.title(), problem.rules(), problem.position(), problem.solution(), problem.themes());
        assertThat(ProblemFile.read(collections.files().get(0), records, () -> false)
                        .problems())
                .extracting(entry -> content.apply(entry.problem()))
                .isEqualTo(PROBLEMS.stream().map(content).toList());
    }

    @Test
    void anUnreadableProblemIsNamedAndTheOthersAreKept() throws IOException {
        Problem problem = PROBLEMS.get(1);
        ProblemFile file = read(pgn(0)
                + pgn(1).replaceFirst("\\[FEN \"", "[FEN \"9/")
                + Pgn.write(problem.leadUp().withTags(Map.of(Tags.EVENT, "Empty"))) + "\n"
                + Pgn.write(Game.start(RuleSet.CAPTURE, Position.start())
                        .play(Move.parse("a4a5").orElseThrow())) + "\n"
                + pgn(2));

        assertThat(file.problems()).extracting(ProblemFile.Usable::number).containsExactly(1, 5);
        assertThat(file.entries().get(1).toString()).contains("number=2", "Line ");
        assertThat(file.entries().get(2)).isEqualTo(new ProblemFile.Skipped(3, "Empty", "It has no solution."));
        assertThat(file.entries().get(3).toString()).contains("number=4", "no problem");
    }

    @Test
    void addingKeepsWhatATeacherWroteInTheFile() throws IOException {
        String written = "[Event \"broken\"]\n[FEN \"x\"]\n\n1. a1a2 *\n\n" + pgn(0);
        Path file = Files.writeString(folder.resolve("Mine.pgn"), written);
        collections.add("Mine", PROBLEMS.subList(0, 2));
        assertThat(Files.readString(file)).isEqualTo(written + pgn(1).stripTrailing() + "\n");
    }

    @Test
    void aFileInAnotherEncodingOpensButIsNotAddedTo() throws IOException {
        byte[] bytes = pgn(0).getBytes(Charset.forName("UTF-16"));
        Path file = Files.write(folder.resolve("Old.pgn"), bytes);
        assertThat(ProblemFile.read(file, records, () -> false).problems()).hasSize(1);
        assertThatThrownBy(() -> collections.add("Old", PROBLEMS)).hasMessageContaining("UTF-8");
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void twentyThousandProblemsAreAllRead() throws IOException {
        String forty = IntStream.range(0, PROBLEMS.size())
                .mapToObj(CollectionsTest::pgn)
                .collect(Collectors.joining());
        assertThat(read(forty.repeat(500)).problems()).hasSize(20_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "../up", "a/b", "a\\b", "what?", "CON", "nul.x", ".hidden", "a\nb"})
    void aNameThatNoFileCanHaveIsRefused(String name) {
        assertThatThrownBy(() -> collections.add(name, PROBLEMS)).hasMessageContaining("needs a name");
        assertThat(folder).isEmptyDirectory();
    }
}
