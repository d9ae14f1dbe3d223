package org.janggi.learn.shipped;

import java.io.InputStream;
import java.io.PrintStream;
import org.janggi.engine.spi.CliCommand;
import org.openide.util.lookup.ServiceProvider;
import picocli.CommandLine.Command;

@ServiceProvider(service = CliCommand.class)
@Command(
        name = "puzzles",
        description = "List the puzzles that ship: ID, RULES, FEN, SOLUTION, THEMES and RATING, separated by tabs.")
public final class PuzzlesCommand implements CliCommand {
    @Override
    public int run(InputStream in, PrintStream out, PrintStream err) {
        ShippedPuzzles.read().forEach(puzzle -> out.print(puzzle.line() + "\n"));
        return DONE;
    }
}
