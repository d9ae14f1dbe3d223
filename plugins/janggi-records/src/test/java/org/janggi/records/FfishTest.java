package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.RESOURCES;
import static org.janggi.records.Fixtures.filesIn;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.games;
import static org.janggi.records.Fixtures.moves;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our PGN in Fairy-Stockfish's reader, the npm package {@code ffish}, which LiGround uses. */
class FfishTest {
    private static final Path ROOT = Path.of(System.getProperty("janggi.root"));
    private static final Path MODULES = ROOT.resolve(".ci/node_modules");
    /** The reader takes about a minute for a thousand games, so only every so many are tried. */
    private static final int STEP = Integer.getInteger("ffish.step", 40);

    @TempDir
    Path folder;

    @BeforeEach
    void requireTheReader() {
        assumeTrue(
                Files.isDirectory(MODULES.resolve("ffish")) || "true".equals(System.getenv("CI")),
                "ffish is not installed: run npm install --prefix .ci");
    }

    @Test
    void randomAndAnnotatedGamesAreReadWhole() throws Exception {
        List<Game> games = new ArrayList<>();
        games.add(game("{a} 1. Hc3!? $14 {b\n(c)} {[%cal Ga1a2]} ({d} 1. Ha3 Ha8 (1... Hc8)) Hc8 2. -- Pa6 1-0"));
        games.add(game("[Rules \"capture\"] [FEN \"4k4/1R7/9/9/9/9/9/9/9/R2K5 w\"] 1. Raa10 *"));
        for (int seed = 0; seed < 45; seed++) {
            RuleSet rules = List.of(RuleSet.CHECKMATE, RuleSet.TOURNAMENT, RuleSet.POINTS)
                    .get(seed % 3);
            games.add(randomGame(rules, new Random(seed)));
        }

        assertThat(games).map(Pgn::write).anyMatch(pgn -> pgn.contains("janggimodern"));
        assertThat(misread(games)).isEmpty();
    }

    @Test
    void ninetyNineInAHundredRealGamesAreReadWhole() throws Exception {
        Path real = ROOT.resolve("../shared/records/gib");
        assumeTrue(Files.isDirectory(real), "The real records are not in " + real);
        List<Game> sample = new ArrayList<>();
        int seen = 0;
        for (Path file : filesIn(real)) {
            for (Game game : games(Files.readAllBytes(file))) {
                if (seen++ % STEP == 0) {
                    sample.add(game);
                }
            }
        }

        assertThat(misread(sample)).hasSizeLessThanOrEqualTo(sample.size() / 100);
    }

    private List<String> misread(List<Game> games) throws IOException, InterruptedException {
        Path in = Files.writeString(
                folder.resolve("in"), games.stream().map(Pgn::write).collect(Collectors.joining("\f")));
        Path out = folder.resolve("out");
        Path log = folder.resolve("log");
        ProcessBuilder node = new ProcessBuilder(
                        "node", RESOURCES.resolve("read-with-ffish.js").toString(), in.toString(), out.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        node.environment().put("NODE_PATH", MODULES.toString());
        assertThat(node.start().waitFor()).as(Files.readString(log)).isZero();

        List<String> read = Files.readAllLines(out);
        return IntStream.range(0, games.size())
                .filter(i -> !read.get(i).equals(moves(games.get(i))))
                .mapToObj(i -> Pgn.write(games.get(i)) + "was read as " + read.get(i))
                .toList();
    }

    private static Game randomGame(RuleSet rules, Random random) {
        Game game = Game.start(rules, Position.start());
        while (game.outcome().isEmpty() && game.end().moveCount() < 200) {
            List<Move> legal = game.end().legalMoves();
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
        return game;
    }
}
