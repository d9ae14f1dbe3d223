package org.janggi.files.read;

import java.nio.file.Path;
import java.util.Optional;
import org.janggi.engine.session.Origin;
import org.openide.util.NbBundle.Messages;

/**
 * Where a game is written.
 *
 * @param number its place in the source, from 1
 */
@Messages({"# {0} - file name", "# {1} - number", "numberedGame={0}, game {1}"})
public record RecordLocation(Source source, int number) implements Origin {
    /** The file that a study came from, if it came from one. */
    public static Optional<Path> fileOf(Origin origin) {
        return origin instanceof RecordLocation location && location.source instanceof Source.OnDisk disk
                ? Optional.of(disk.file())
                : Optional.empty();
    }

    @Override
    public String title() {
        return number == 1 ? source.name() : Bundle.numberedGame(source.name(), number);
    }
}
