package org.janggi.engine.records;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.janggi.engine.game.Game;
import org.janggi.engine.spi.RecordFormat;

/**
 * Reads and writes files of games in the installed {@link RecordFormat}s. Find it in the default Lookup, and keep it off
 * the event thread. The message of each {@link IOException} names the cause in the player's words. The engine alone
 * implements it.
 */
public interface Records {

    /** How a file is written. */
    record Encoding(RecordFormat format, Charset charset) {}

    List<RecordFormat> formats();

    /**
     * Finds the format and the character set from the content, and hands over one game at a time. To stop early, throw
     * an unchecked exception from the consumer.
     *
     * @throws IOException also if there is no game at all, as in an empty file or a picture
     */
    Encoding read(InputStream in, Consumer<RecordEntry> entries) throws IOException;

    /** Writes one game at a time, and leaves the stream open. */
    void write(Iterable<Game> games, Encoding encoding, OutputStream out) throws IOException;

    /** What writing this game would drop, each as a phrase such as "variations". */
    List<String> losses(Game game, Encoding encoding);

    /**
     * Replaces one game of a file, atomically. All else in it stays as it is, games that cannot be read included.
     *
     * @param number the game's {@link RecordEntry#number()}
     * @throws IOException also if the file no longer holds {@code original} there
     */
    void replace(Path file, int number, Game original, Game edited) throws IOException;
}
