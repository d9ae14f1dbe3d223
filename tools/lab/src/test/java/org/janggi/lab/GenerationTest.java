package org.janggi.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.janggi.computer.engines.UciClient;
import org.janggi.computer.eval.Network;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps of train.sh, on a few games. */
class GenerationTest {
    private static final List<PlayedGame> GAMES = new ArrayList<>();

    @TempDir
    static Path folder;

    private static Path parent;
    private static String games;

    @BeforeAll
    static void play() throws IOException {
        parent = folder.resolve("parent.net");
        try (InputStream in = Network.class.getResourceAsStream("janggi.net")) {
            Files.copy(in, parent);
        }
        games = folder.resolve("1.games").toString();
        assertThat(Lab.run("selfplay", "--network=" + parent, "--output=" + games, "--positions=5000", "--nodes=100"))
                .isZero();
        GameFile.read(Path.of(games), GAMES::add);
    }

    private static int wider() throws IOException {
        return Train.weightsOf(parent, 1).hidden() + 8;
    }

    private static String engine() throws IOException {
        Path options = Files.writeString(
                folder.resolve("options"),
                "-cp \"" + System.getProperty("java.class.path").replace('\\', '/') + "\"");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        assumeFalse((java + "" + options).contains(" "), "A match splits a command at its spaces");
        return java + " @" + options + " org.janggi.lab.Lab uci";
    }

    @Test
    void shufflingGivesEachQuietPositionOnce() {
        TrainingSet set = new TrainingSet(GAMES, 0.85, 0.3);
        List<String> inOrder = new ArrayList<>();
        List<String> shuffled = new ArrayList<>();
        set.inOrder(sample -> inOrder.add(sample.target + Arrays.toString(sample.features)));
        set.shuffled(new Random(1), sample -> shuffled.add(sample.target + Arrays.toString(sample.features)));

        assertThat(inOrder).hasSize((int) set.count()).hasSizeBetween(2000, 4800);
        assertThat(shuffled).isNotEqualTo(inOrder);
        assertThat(shuffled.stream().sorted().toList())
                .isEqualTo(inOrder.stream().sorted().toList());
    }

    @Test
    void aResultCountsForTheSideToMove() {
        List<PlayedGame> chosWins =
                GAMES.stream().filter(game -> game.chosResult == 1).toList();
        assertThat(chosWins).isNotEmpty();

        new TrainingSet(chosWins, 0.85, 1)
                .inOrder(sample -> assertThat(sample.target).isEqualTo(sample.toMove == 0 ? 1f : 0f));
    }

    @Test
    void newUnitsChangeNoScore() throws IOException {
        Gradient narrow = new Gradient(Train.weightsOf(parent, 1));
        Gradient wide = new Gradient(Train.weightsOf(parent, wider()));

        new TrainingSet(GAMES, 0.85, 0.3)
                .inOrder(sample -> assertThat(wide.predict(sample, false))
                        .isCloseTo(narrow.predict(sample, false), within(1e-4f)));
    }

    @Test
    void aTrainedNetworkPlaysAndOnePairProvesNothing() throws IOException {
        Path child = folder.resolve("child.net");
        assertThat(Lab.run(
                        "train",
                        games,
                        "--network=" + parent,
                        "--output=" + child,
                        "--hidden=" + wider(),
                        "--epochs=1"))
                .isZero();
        assertThat(Train.weightsOf(child, 1).hidden()).isEqualTo(wider());

        assertThat(Lab.run(
                        "match",
                        "--first=" + engine() + " --network " + child,
                        "--second=" + engine(),
                        "--go=depth 1",
                        "--resign=500",
                        "--pairs=1",
                        "--sequential=20"))
                .isEqualTo(3);
    }

    @Test
    void trainingRefusesBadOptionsBeforeItBegins() {
        Path output = folder.resolve("refused.net");

        assertThat(Lab.run("train", games, "--output=" + output, "--result-weight=30"))
                .isOne();
        assertThat(output).doesNotExist();
    }

    @Test
    void aMatchDoesNotGoOnWithoutAnOptionOrAProgram() throws IOException {
        String engine = engine();
        assertThatIOException()
                .isThrownBy(() -> UciClient.forMeasuring(engine, RuleSet.TOURNAMENT, Map.of("Thread", "2")))
                .withMessageContaining("has no option Thread.");
        assertThatIOException()
                .isThrownBy(() -> UciClient.forMeasuring(engine, RuleSet.TOURNAMENT, Map.of("Threads", "0")))
                .withMessageContaining("refused Threads=0");
        assertThat(Lab.run("match", "--first=" + folder.resolve("missing"), "--pairs=1"))
                .isOne();
    }
}
