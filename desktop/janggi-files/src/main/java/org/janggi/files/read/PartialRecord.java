package org.janggi.files.read;

import java.util.Optional;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.session.Origin;
import org.openide.util.NbBundle.Messages;

/**
 * The part of a record before its first wrong move. It is no {@link RecordLocation}, so it is never saved there.
 *
 * @param moves how many could be read
 */
@Messages({
    "# {0} - game",
    "# {1} - number of moves",
    "partialTitle=Only up to move {1}: {0}",
    "# {0} - number of moves",
    "openPartial=Open up to move {0}"
})
public record PartialRecord(RecordLocation of, int moves) implements Origin {
    /** Nothing if not even one move could be read. */
    static Optional<PartialRecord> at(RecordLocation location, RecordEntry.Broken broken) {
        return Optional.ofNullable(broken.partial())
                .map(game -> new PartialRecord(location, game.end().moveCount()))
                .filter(partial -> partial.moves() > 0);
    }

    @Override
    public String title() {
        return Bundle.partialTitle(of.title(), moves);
    }

    /** The words of a button that opens it. */
    public String offer() {
        return Bundle.openPartial(moves);
    }
}
