package org.janggi.lab;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.janggi.engine.rules.RuleSet;
import picocli.CommandLine.Option;

/** The options that name two UCI programs. */
final class Contestants {
    @Option(names = "--first", description = "A command, split at its spaces.")
    String first = "application/target/janggi/bin/janggi-cli uci";

    @Option(names = "--second")
    String second = "/usr/games/fairy-stockfish";

    @Option(names = "--first-option", paramLabel = "NAME=VALUE")
    List<String> firstOptions = new ArrayList<>();

    @Option(names = "--second-option", paramLabel = "NAME=VALUE")
    List<String> secondOptions = new ArrayList<>();

    Contestant first(RuleSet rules) throws IOException {
        return new Contestant(first, rules, firstOptions);
    }

    Contestant second(RuleSet rules) throws IOException {
        return new Contestant(second, rules, secondOptions);
    }
}
