package org.janggi.engine.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * A command of {@code janggi-cli}. Register it with {@code @ServiceProvider}, and declare its name, help and options
 * with picocli's annotations.
 */
public interface CliCommand {
    int DONE = 0;
    int BAD_INPUT = 1;
    int BAD_USAGE = 2;

    /**
     * Runs once the options are set. Both outputs write UTF-8; {@code out} is buffered, and flushed at the end.
     *
     * @return the exit status
     */
    int run(InputStream in, PrintStream out, PrintStream err) throws IOException;
}
