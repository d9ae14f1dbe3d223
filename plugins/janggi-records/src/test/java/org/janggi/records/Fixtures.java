package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;

/** The installed formats, as the tests use them. */
final class Fixtures {
    static final Records RECORDS = ServiceLoader.load(Records.class).findFirst().orElseThrow();
    static final Charset MS949 = Charset.forName("MS949");
    static final Encoding PGN = new Encoding(new PgnFormat(), UTF_8);
    static final Encoding GIB = new Encoding(new GibFormat(), MS949);
    static final Path RESOURCES = Path.of("src/test/resources/org/janggi/records");

    private Fixtures() {}

    static List<RecordEntry> entries(byte[] bytes) throws IOException {
        List<RecordEntry> entries = new ArrayList<>();
        RECORDS.read(new ByteArrayInputStream(bytes), entries::add);
        return entries;
    }

    static List<RecordEntry> entries(String text) throws IOException {
        return entries(text.getBytes(UTF_8));
    }

    static List<Game> games(byte[] bytes) throws IOException {
        List<RecordEntry> entries = entries(bytes);
        assertThat(entries).allMatch(RecordEntry.Read.class::isInstance);
        return entries.stream().map(entry -> ((RecordEntry.Read) entry).game()).toList();
    }

    static Game game(String text) throws IOException {
        List<Game> games = games(text.getBytes(UTF_8));
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    static byte[] write(List<Game> games, Encoding encoding) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RECORDS.write(games, encoding, out);
        return out.toByteArray();
    }

    static String moves(Game game) {
        return game.end().moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    static String result(Game game) {
        return game.outcome().map(Outcome::score).orElse("*");
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
