package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.GIB;
import static org.janggi.records.Fixtures.PGN;
import static org.janggi.records.Fixtures.entries;
import static org.janggi.records.Fixtures.games;
import static org.janggi.records.Fixtures.moves;
import static org.janggi.records.Fixtures.result;
import static org.janggi.records.Fixtures.write;

import java.io.IOException;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records.Encoding;

/** Jazzer's target: no input crashes a parser, and whatever is read comes back from PGN and from GIB. */
public final class RecordFuzzer {
    private RecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        List<RecordEntry> found;
        try {
            found = entries(input);
        } catch (IOException noRecord) {
            assertThat(noRecord.getMessage()).isNotBlank();
            return;
        }
        for (RecordEntry entry : found) {
            if (entry instanceof RecordEntry.Read read) {
                roundTrip(read.game(), PGN);
                roundTrip(read.game(), GIB);
            }
        }
    }

    private static void roundTrip(Game game, Encoding encoding) throws IOException {
        String text = encoding.format().write(game);
        List<Game> back = games(write(List.of(game, game), encoding));
        assertThat(back).as(text).hasSize(2);
        assertThat(encoding.format().write(back.get(0))).isEqualTo(text);
        assertThat(moves(back.get(1))).isEqualTo(moves(game));
        assertThat(result(back.get(1))).isEqualTo(result(game));
    }
}
