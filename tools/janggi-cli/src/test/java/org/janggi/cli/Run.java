package org.janggi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
    static Run of(String... arguments) {
        return fed(new byte[0], arguments);
    }

    static Run fed(byte[] input, String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(
                new ByteArrayInputStream(input),
                new PrintStream(out, false, UTF_8),
                new PrintStream(err, true, UTF_8),
                arguments);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
