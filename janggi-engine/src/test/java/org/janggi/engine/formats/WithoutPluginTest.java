package org.janggi.engine.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.spi.RecordFormat;
import org.junit.jupiter.api.Test;
import org.openide.util.Lookup;

/** The engine's tests have no plugin on their class path. */
class WithoutPluginTest {
    @Test
    void theAppsOwnPgnIsStillReadAndWritten() throws IOException {
        Records records = Lookup.getDefault().lookup(Records.class);
        assertThat(records.formats()).extracting(RecordFormat::id).containsExactly("pgn");
        Game game = Pgn.read("[White \"기사\"]\n1. Hc3 {a} (1. Ha3) *");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        records.write(List.of(game, game), new Encoding(records.formats().get(0), UTF_8), file);
        List<String> read = new ArrayList<>();
        records.read(
                new ByteArrayInputStream(file.toByteArray()),
                entry -> read.add(Pgn.write(((RecordEntry.Read) entry).game())));
        assertThat(read).containsExactly(Pgn.write(game), Pgn.write(game));
    }
}
