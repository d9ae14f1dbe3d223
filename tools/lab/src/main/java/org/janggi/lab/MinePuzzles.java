package org.janggi.lab;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.analysis.Strength;
import org.janggi.computer.engines.ChosenAnalyser;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.tactics.exercise.Finding;
import org.janggi.tactics.exercise.GameScanner;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemFinder;
import org.janggi.tactics.exercise.ProblemLines;
import org.janggi.tactics.exercise.Theme;
import org.janggi.tactics.review.Effort;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mine-puzzles",
        description =
                "Play games between the lower levels, and add their sound puzzles to a file. It can be stopped at any time.")
final class MinePuzzles implements Callable<Integer> {
    private static final int WEAKEST_LEVEL = 2;
    private static final int STRONGEST_LEVEL = 3;
    private static final int LONGEST_GAME = 140;

    @Parameters(paramLabel = "FILE", description = "Its puzzles are kept, and count towards the number.")
    Path file = Path.of("");

    @Option(names = "--puzzles")
    int puzzles = 2200;

    @Option(names = "--nodes", description = "For each of the solver's turns.")
    long nodes = 100_000;

    @Option(names = "--glance", description = "The nodes of the first look. Long mates need about 20000.")
    long glance = 5_000;

    @Option(names = "--seed", description = "That of the first game. To go on, give the last one that was printed.")
    long seed = 1;

    @Option(names = "--themes", split = ",", description = "Look for these alone: ${COMPLETION-CANDIDATES}.")
    Set<Theme> themes = EnumSet.noneOf(Theme.class);

    private final Engine player = new Engine(Network.shipped(), 1, 1);
    private final Engine examiner = new Engine(Network.shipped(), 4, 1);

    @Override
    public Integer call() throws IOException {
        PuzzleStock stock = new PuzzleStock(puzzles, themes);
        if (Files.exists(file)) {
            Files.readAllLines(file).forEach(line -> stock.add(ProblemLines.read(line)));
        }
        GameScanner scanner = new GameScanner(ChosenAnalyser.searcher(player), () -> false);
        PuzzleFilter filter = new PuzzleFilter(player, stock);
        for (long game = seed; stock.size() < puzzles; game++) {
            for (Problem found : scanner.problems(play(game, filter), filter::passes, effort(glance), candidate -> confirm(candidate, stock))) {
                Problem puzzle = found.named(PuzzleStock.id(found), "");
                if (stock.wants(puzzle)) {
                    stock.add(puzzle);
                    Files.writeString(file, ProblemLines.write(puzzle) + "\n", CREATE, APPEND);
                }
            }
            if (game % 100 == 0) {
                System.out.println("seed " + game + ": " + stock);
            }
        }
        Files.write(file, Files.readAllLines(file).stream().sorted().toList());
        System.out.println(stock);
        return 0;
    }

    private Game play(long gameSeed, PuzzleFilter filter) {
        SplittableRandom random = new SplittableRandom(gameSeed);
        List<Setup> setups = List.of(Setup.values());
        List<Strength> sides = random.ints(2, WEAKEST_LEVEL, STRONGEST_LEVEL + 1)
                .mapToObj(Strength::ofLevel)
                .toList();
        Game game = Game.start(
                RuleSet.TOURNAMENT,
                Position.start(setups.get(random.nextInt(setups.size())), setups.get(random.nextInt(setups.size()))));
        while (game.outcome().isEmpty() && game.end().moveCount() < LONGEST_GAME && filter.isWorthPlayingOn(game.end())) {
            Strength side = sides.get(game.end().moveCount() % 2);
            game = game.play(side.choose(player.analyse(game.end(), side.narrow(SearchLimits.NONE)), random)
                    .move());
        }
        return game;
    }

    private Finding confirm(Finding.One candidate, PuzzleStock stock) throws IOException {
        GameState start = candidate.problem().start();
        if (!isWanted(candidate, stock)) {
            return new Finding.None();
        }
        // The difficulty is read from the search, so the engine must not know the position.
        examiner.forget();
        // A short mate is proved afterwards, so its search only looks for longer mates beside it.
        boolean provable = candidate.score().mateIn().orElse(Integer.MAX_VALUE) <= MateProof.LONGEST;
        Effort effort = effort(provable ? nodes / 4 : nodes);
        Finding finding = new ProblemFinder(ChosenAnalyser.searcher(examiner), effort, () -> false).find(start);
        return isWanted(finding, stock) && finding instanceof Finding.One one && PuzzleStandard.isProven(one.problem())
                ? finding
                : new Finding.None();
    }

    private static Effort effort(long most) {
        return new Effort(SearchLimits.DEEPEST, most, Long.MAX_VALUE);
    }

    private static boolean isWanted(Finding finding, PuzzleStock stock) {
        return finding instanceof Finding.One one && stock.wants(one.problem()) && PuzzleStandard.isClear(one);
    }
}
