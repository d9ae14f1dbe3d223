package org.janggi.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The one command for all benchmarks. A new one joins the list of subcommands. */
@Command(
        name = "java -jar tools/benchmarks/target/benchmarks.jar",
        description = "Measures the assembled app beside a peer. Run it from the project's root, on a quiet machine.",
        subcommands = {
            StartUp.class,
            Latency.class,
            Idle.class,
            Perft.class,
            Solve.class,
            RandomGames.class,
            Convert.class,
            Reviews.class,
            ReviewWaits.class,
            Import.class,
            Searches.class,
            Openings.class,
            RoomLoad.class
        },
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        scope = ScopeType.INHERIT)
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }
}
