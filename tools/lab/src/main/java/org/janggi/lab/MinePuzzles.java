package org.janggi.lab;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemLines;
import org.janggi.tactics.exercise.ProblemTheme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mine-puzzles",
        description =
                "Play games between the lower levels, and add their sound puzzles to a file. It can be stopped at any time.")
final class MinePuzzles implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Its puzzles are kept, and count towards the number.")
    Path file = Path.of("");

    @Option(names = "--puzzles")
    int puzzles = 2200;

    @Option(names = "--nodes", description = "For each of the solver's turns.")
    long nodes = 60_000;

    @Option(names = "--seed", description = "That of the first game. To go on, give the last one that was printed.")
    long seed = 1;

    @Option(names = "--themes", split = ",", description = "Look for these alone: ${COMPLETION-CANDIDATES}.")
    Set<ProblemTheme> themes = EnumSet.noneOf(ProblemTheme.class);

    @Override
    public Integer call() throws IOException {
        PuzzleStock stock = new PuzzleStock(puzzles, themes);
        if (Files.exists(file)) {
            Files.readAllLines(file).forEach(line -> stock.add(ProblemLines.read(line)));
        }
        PuzzleMiner miner = new PuzzleMiner(stock, nodes);
        for (long game = seed; stock.size() < puzzles; game++) {
            for (Problem puzzle : miner.mine(new SplittableRandom(game))) {
                Files.writeString(file, ProblemLines.write(puzzle) + "\n", CREATE, APPEND);
            }
            if (game % 100 == 0) {
                System.out.println("seed " + game + ": " + stock);
            }
        }
        Files.write(file, Files.readAllLines(file).stream().sorted().toList());
        System.out.println(stock);
        return 0;
    }
}
