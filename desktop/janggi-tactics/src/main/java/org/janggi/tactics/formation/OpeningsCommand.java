package org.janggi.tactics.formation;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.janggi.engine.records.Records;
import org.janggi.engine.spi.CliCommand;
import org.janggi.tactics.cli.GameInput;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@ServiceProvider(service = CliCommand.class)
@Command(
        name = "openings",
        description = "Name each game's formations: Cho's, Han's, and eotsang or matsang, separated by tabs.")
public final class OpeningsCommand implements CliCommand {
    @Parameters(paramLabel = "FILE", description = "The file to read, or - for standard input.")
    String input = "-";

    @Override
    public int run(InputStream in, PrintStream out, PrintStream err) throws IOException {
        return new GameInput(Lookup.getDefault().lookup(Records.class), input, in, err)
                .forEach(
                        out,
                        read -> out.print(Opening.of(read.game().end())
                                        .map(OpeningsCommand::line)
                                        .orElse("-\t-\t-")
                                + "\n"));
    }

    private static String line(Opening opening) {
        Elephants elephants = opening.elephants();
        return String.join("\t", opening.cho().id(), opening.han().id(), elephants == null ? "-" : elephants.id());
    }
}
