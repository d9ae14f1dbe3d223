package org.janggi.engine.spi;

import java.nio.charset.Charset;
import java.util.List;

/** A way to write games down. Register it with {@code @ServiceProvider}. */
public interface RecordFormat {

    /** The name in flags, and the extension of its files, such as {@code pgn}. */
    String id();

    /** The name that a player sees. */
    String name();

    /** The character sets in which it is written, the usual one first. */
    List<Charset> charsets();
}
