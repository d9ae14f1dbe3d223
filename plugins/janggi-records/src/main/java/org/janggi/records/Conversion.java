package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.jspecify.annotations.Nullable;

/** Writes each game as soon as it is read, and names what could not be read or kept. */
final class Conversion {
    private static final int GAMES_BETWEEN_CHECKS = 1_000;

    private final Records records;
    private final @Nullable Encoding target;
    private final String source;
    private final PrintStream err;
    private boolean anyWritten;
    private boolean anyBroken;

    /** @param target null for a line of moves a game */
    Conversion(Records records, @Nullable Encoding target, String source, PrintStream err) {
        this.records = records;
        this.target = target;
        this.source = source;
        this.err = err;
    }

    /** @throws IOException also if no game could be read, so that no output file is replaced by an empty one */
    void run(InputStream in, OutputStream out) throws IOException {
        try {
            records.read(in, entry -> take(entry, out));
        } catch (UncheckedIOException e) {
            throw new IOException("cannot write the output: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new IOException(source + ": " + e.getMessage(), e);
        }
        if (!anyWritten) {
            throw new IOException(source + ": no game could be read");
        }
        if (hasFailed(out)) {
            throw new IOException("cannot write the output");
        }
    }

    boolean wasWhole() {
        return !anyBroken;
    }

    private void take(RecordEntry entry, OutputStream out) {
        if (entry instanceof RecordEntry.Broken broken) {
            anyBroken = true;
            err.println(source + ": game " + broken.number() + ", line " + broken.line() + ": " + broken.cause());
        } else if (entry instanceof RecordEntry.Read read) {
            try {
                write(read, out);
            } catch (IOException e) {
                throw new UncheckedIOException(e.getMessage(), e);
            }
        }
    }

    private void write(RecordEntry.Read read, OutputStream out) throws IOException {
        if (target == null) {
            out.write(movesLine(read.game()).getBytes(UTF_8));
        } else {
            if (anyWritten) {
                out.write('\n');
            }
            records.write(List.of(read.game()), target, out);
            List<String> losses = records.losses(read.game(), target);
            if (!losses.isEmpty()) {
                err.println(source + ": game " + read.number() + ": dropped: " + String.join("; ", losses));
            }
        }
        anyWritten = true;
        if (read.number() % GAMES_BETWEEN_CHECKS == 0 && hasFailed(out)) {
            throw new IOException("it is closed or full");
        }
    }

    /** A PrintStream throws nothing for a closed pipe or a full disk, so it must be asked. */
    private static boolean hasFailed(OutputStream out) {
        return out instanceof PrintStream standard && standard.checkError();
    }

    private static String movesLine(Game game) {
        StringBuilder line =
                new StringBuilder(1 << 10).append(game.startPosition().fen()).append('\t');
        String gap = "";
        for (Move move : game.end().moves()) {
            line.append(gap).append(move.from().toString()).append(move.to().toString());
            gap = " ";
        }
        return line.append('\t')
                .append(game.outcome().map(Outcome::score).orElse("*"))
                .append('\n')
                .toString();
    }
}
