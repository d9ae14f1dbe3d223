package org.janggi.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.spi.CliCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** Runs one of the {@link CliCommand}s of the app and its plugins, with no display and no platform. */
@Command(name = "janggi-cli", description = "Korean chess from the command line.", synopsisSubcommandLabel = "COMMAND")
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = UserDirectory.OPTION,
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "Use the plugins of this user directory (default: " + UserDirectory.VARIABLE + ", or the app's).")
    String userdir = "";

    private Main() {}

    public static void main(String[] arguments) {
        // Scripts read the output, so it must not change with the system's language.
        Locale.setDefault(Locale.ROOT);
        System.setProperty("java.util.logging.SimpleFormatter.format", "janggi-cli: %5$s%n");
        PrintStream out = new PrintStream(
                new BufferedOutputStream(ConsoleOutput.open(FileDescriptor.out, "stdout"), 1 << 16),
                false,
                StandardCharsets.UTF_8);
        PrintStream err =
                new PrintStream(ConsoleOutput.open(FileDescriptor.err, "stderr"), true, StandardCharsets.UTF_8);
        try {
            // ServiceLoader and the Lookup both search the context class loader.
            Thread.currentThread().setContextClassLoader(InstalledPlugins.load(UserDirectory.locate(arguments), err));
        } catch (InvalidPathException e) {
            err.println("janggi-cli: installed plugins are left out: " + e.getMessage());
        }
        System.exit(run(System.in, out, err, arguments));
    }

    static int run(InputStream in, PrintStream out, PrintStream err, String... arguments) {
        CommandLine line = new CommandLine(new Main());
        List.of(new RefereeCommand(), new PerftCommand()).forEach(line::addSubcommand);
        for (CliCommand command : ServiceLoader.load(CliCommand.class)) {
            try {
                line.addSubcommand(command);
            } catch (RuntimeException | LinkageError e) {
                InstalledPlugins.complain(command.getClass().getName(), e, err);
            }
        }
        int status = line.registerConverter(RuleSet.class, Main::parseRules)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(err, true, StandardCharsets.UTF_8))
                .setExecutionStrategy(parsed -> execute(parsed, in, out, err))
                .execute(arguments);
        out.flush();
        return status;
    }

    private static int execute(ParseResult parsed, InputStream in, PrintStream out, PrintStream err) {
        if (CommandLine.printHelpIfRequested(parsed)) {
            return CliCommand.DONE;
        }
        if (!parsed.hasSubcommand()) {
            throw new ParameterException(parsed.commandSpec().commandLine(), "Name a command.");
        }
        try {
            return ((CliCommand) parsed.subcommand().commandSpec().userObject()).run(in, out, err);
        } catch (IOException | RuntimeException | LinkageError e) {
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            err.println(parsed.subcommand().commandSpec().qualifiedName() + ": " + cause);
            return CliCommand.BAD_INPUT;
        }
    }

    static RuleSet parseRules(String id) {
        return RuleSet.ofId(id)
                .orElseThrow(() -> new TypeConversionException("unknown rules \"" + id + "\": choose from "
                        + RuleSet.playable().stream().map(RuleSet::id).collect(Collectors.joining(", "))));
    }
}
