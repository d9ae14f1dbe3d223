package org.janggi.cli;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.janggi.engine.spi.CliCommand;
import picocli.CommandLine.Command;

@Command(
        name = "referee",
        description = {
            "Judge games in bulk: one line in, one line out, fields separated by tabs.",
            "  in:   RULES   startpos or FEN   moves, separated by spaces",
            "  out:  RESULT  REASON  FLAGS  FEN  legal moves",
            "  or:   error   N   message   (N: the illegal move, 0 for rules or position)"
        })
final class RefereeCommand implements CliCommand {
    /** Room for some 200,000 moves. */
    static final int MAX_LINE = 1_000_000;

    @Override
    public int run(InputStream in, PrintStream out, PrintStream err) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        Reader reader = new BufferedReader(new InputStreamReader(bytes, charsetOf(bytes)));
        StringBuilder line = new StringBuilder();
        int previous = 0;
        for (int next = reader.read(); next >= 0; previous = next, next = reader.read()) {
            if (next == '\r' || (next == '\n' && previous != '\r')) {
                answer(line, out);
                // Flushes, and stops once nobody reads the answers.
                if (out.checkError()) {
                    return DONE;
                }
            } else if (next != '\n' && next != '\uFEFF' && line.length() <= MAX_LINE) {
                line.append((char) next);
            }
        }
        if (!line.isEmpty()) {
            answer(line, out);
        }
        return DONE;
    }

    private static void answer(StringBuilder line, PrintStream out) {
        out.print(
                line.length() > MAX_LINE
                        ? Referee.error(0, "the line is longer than " + MAX_LINE + " characters")
                        : Referee.judge(line.toString()));
        out.print('\n');
        line.setLength(0);
    }

    /** PowerShell redirects in UTF-16. Neither of its byte-order marks can begin UTF-8. */
    private static Charset charsetOf(InputStream bytes) throws IOException {
        bytes.mark(1);
        int first = bytes.read();
        bytes.reset();
        return first >= 0xFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    }
}
