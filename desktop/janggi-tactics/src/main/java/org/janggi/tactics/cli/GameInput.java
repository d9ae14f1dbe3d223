package org.janggi.tactics.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.spi.CliCommand;

/** A command's FILE parameter: its games are handed on, and its faults are named as {@code convert} names them. */
public final class GameInput {
    private static final int GAMES_BETWEEN_CHECKS = 1_000;

    private final Records records;
    private final String file;
    private final InputStream standardInput;
    private final PrintStream err;
    private boolean anyRead;
    private boolean anyBroken;

    /** @param file a path, or {@code -} for standard input */
    public GameInput(Records records, String file, InputStream standardInput, PrintStream err) {
        this.records = records;
        this.file = file;
        this.standardInput = standardInput;
        this.err = err;
    }

    /**
     * @param out where the action prints; the reading stops once that is closed
     * @return the command's exit status
     * @throws IOException also if no game could be read
     */
    public int forEach(PrintStream out, Consumer<RecordEntry.Read> action) throws IOException {
        boolean piped = file.equals("-");
        String name = piped ? "standard input" : file;
        if (!piped && Files.isDirectory(Path.of(file))) {
            throw new IOException(name + " is a folder, not a file");
        }
        try (InputStream in = piped ? standardInput : Files.newInputStream(Path.of(file))) {
            records.read(in, entry -> {
                take(entry, name, action);
                if (entry.number() % GAMES_BETWEEN_CHECKS == 0 && out.checkError()) {
                    throw new UncheckedIOException(new IOException("cannot write the output"));
                }
            });
        } catch (UncheckedIOException e) {
            throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
        } catch (NoSuchFileException e) {
            throw new IOException(name + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new IOException(name + ": permission denied", e);
        } catch (IOException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        }
        if (!anyRead) {
            throw new IOException(name + ": no game could be read");
        }
        if (out.checkError()) {
            throw new IOException("cannot write the output");
        }
        return anyBroken ? CliCommand.BAD_INPUT : CliCommand.DONE;
    }

    private void take(RecordEntry entry, String name, Consumer<RecordEntry.Read> action) {
        if (entry instanceof RecordEntry.Read read) {
            anyRead = true;
            action.accept(read);
        } else if (entry instanceof RecordEntry.Broken broken) {
            anyBroken = true;
            err.println(name + ": game " + broken.number() + ", line " + broken.line() + ": " + broken.cause());
        }
    }
}
