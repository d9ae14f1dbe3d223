package org.janggi.files.save;

import java.nio.file.Path;
import org.janggi.engine.records.Records.Encoding;

/** Where and how a game is to be written. */
record Target(Path file, Encoding encoding) {}
