package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.janggi.records.Fixtures.MS949;
import static org.janggi.records.Fixtures.entries;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.games;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.RecordEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final String CLEAN_PGN = "[Variant \"janggi\"]\n[White \"똠기사\"]\n\n1. Hc3 {좋은\n수} Hc8 1-0\n";
    private static final String CLEAN_GIB = "[초대국자 \"똠기사\"]\n[대국결과 \"초승\"]\n\n1. 02마83 {좋은\n수} 2. 12마33\n";

    @ParameterizedTest
    @ValueSource(strings = {CLEAN_PGN, CLEAN_GIB})
    void filesAsPeopleSaveThemReadLikeCleanOnes(String clean) throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (String text : List.of(
                clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                clean.strip(),
                clean.replace("]\n", "] \t\n"),
                clean.replace("Variant", "VARIANT").replace("White", "white"),
                "1. My games (2024) [club]\n" + clean)) {
            for (String charset : List.of("UTF-8", "MS949", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM")) {
                files.add(text.getBytes(charset));
            }
            files.add(("\uFEFF" + text).getBytes(UTF_8));
        }
        for (byte[] file : files) {
            assertThat(games(file)).extracting(Pgn::write).containsExactly(Pgn.write(game(clean)));
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, 똠기사", "MS949, 똠기사", "windows-1252, José"})
    void theCharacterSetMayShowLate(Charset charset, String name) throws IOException {
        String text = "[Event \"x\"]\n1. Hc3 *\n".repeat(5_000) + "[White \"" + name + "\"]\n*";
        assertThat(games(text.getBytes(charset)).get(5_000).tag(Tags.CHO)).isEqualTo(name);
    }

    @Test
    void splitSyllablesAreJoined() throws IOException {
        assertThat(Pgn.write(game(Normalizer.normalize(CLEAN_GIB, Normalizer.Form.NFD))))
                .isEqualTo(Pgn.write(game(CLEAN_GIB)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "MS949"})
    void aDamagedEndCostsNoEarlierGame(Charset charset) throws IOException {
        byte[] file = new byte[50_000];
        new Random(1).nextBytes(file);
        byte[] games = CLEAN_GIB.repeat(10).getBytes(charset);
        System.arraycopy(games, 0, file, 0, games.length);
        assertThat(entries(file).subList(0, 9))
                .allMatch(entry -> entry instanceof RecordEntry.Read read
                        && read.game().tag(Tags.CHO).equals("똠기사"));
    }

    @Test
    void paddingIsDropped() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (Charset charset : List.of(MS949, UTF_8)) {
            file.reset();
            for (int i = 0; i < 1_000; i++) {
                file.write(CLEAN_GIB.strip().getBytes(charset));
                file.write(new byte[] {-1, 0x1A, -1});
            }
            assertThat(games(file.toByteArray()))
                    .hasSize(1_000)
                    .allMatch(game -> game.tag(Tags.CHO).equals("똠기사"));
        }
    }

    @Test
    void whatIsNoRecordIsNamed() throws IOException {
        assertThatThrownBy(() -> entries(" \n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> entries("Dear club,")).hasMessageContaining("No janggi game");
        for (String picture : List.of("89504e470d0a1a0a0000000d49484452", "ffd8ffe000104a4649460001", "474946383961")) {
            assertThatThrownBy(() -> entries(HexFormat.of().parseHex(picture))).hasMessageContaining("picture");
        }
        assertThat(entries("[Event \"x\"]\n\n1. e4 e5 *"))
                .containsExactly(new RecordEntry.Broken(1, 1, "This is a game of chess, not janggi."));
    }

    static Stream<List<String>> badGames() {
        String tag = "[Variant \"janggi\"]\n";
        return Stream.of(
                List.of(CLEAN_PGN, tag + "1. Hc3 {open *", "never closed"),
                List.of(CLEAN_PGN, tag + "1. Hc3 (1. Ha3 *", "never closed"),
                List.of(CLEAN_PGN, tag + "[White \"open\n1. Hc3 *", "tag is damaged"),
                List.of(CLEAN_PGN, tag + "[FEN \"9/9 w\"]\n*", "FEN is not valid"),
                List.of(CLEAN_PGN, tag + "-- ".repeat(10_001) + "*", "limit of 10,000 moves"),
                List.of(CLEAN_PGN, tag + "Hc3 " + "(Hc3 ".repeat(50_000), "limit of 200"),
                List.of(CLEAN_PGN, tag + "Hc3 " + "$1 ".repeat(300_000), "larger than the limit"),
                List.of(CLEAN_PGN, tag + "{" + "x".repeat(3 << 20) + "} *", "comment is longer"),
                List.of(CLEAN_PGN, tag + "[White \"" + "x".repeat(3 << 20) + "\"]\n*", "tag is longer"),
                List.of(CLEAN_GIB, "[회전 \"1\"]\n1. 02마82", "illegal"),
                List.of(CLEAN_GIB, "[회전 \"1\"]\n1. 12마33", "other side"),
                List.of(CLEAN_GIB, "[회전 \"1\"]\n1. 02마", "not written as a GIB move"),
                List.of(CLEAN_GIB, "[회전 \"1\"]\n[초차림 \"마마마마\"]\n1. 02마83", "setup"),
                List.of(CLEAN_GIB, "[회전 \"1\"]\n" + "한수쉼 ".repeat(10_001), "limit of 10,000 moves"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badGames")
    void oneBadGameCostsNoOther(List<String> row) throws IOException {
        List<RecordEntry> entries = entries(row.get(0) + row.get(1) + "\n\n" + row.get(0));
        assertThat(entries).extracting(RecordEntry.Read.class::isInstance).containsExactly(true, false, true);
        RecordEntry.Broken broken = (RecordEntry.Broken) entries.get(1);
        assertThat(broken.line()).isEqualTo(7);
        assertThat(broken.cause()).contains(row.get(2));
        assertThat(Pgn.write(((RecordEntry.Read) entries.get(2)).game())).isEqualTo(Pgn.write(game(row.get(0))));
    }

    @ParameterizedTest
    @ValueSource(strings = {CLEAN_PGN, CLEAN_GIB})
    void aGameWithAWrongMoveIsKeptUpToThatMoveAndMarked(String clean) throws IOException {
        String text = clean.replace("Hc8", "Hc5").replace("12마33", "12마53");
        RecordEntry.Broken broken = (RecordEntry.Broken) entries(text).get(0);

        Game partial = broken.partial();
        assertThat(Fixtures.moves(partial)).isEqualTo("b1c3");
        assertThat(partial.tag(Tags.CHO)).isEqualTo("똠기사");
        assertThat(partial.outcome()).isEmpty();
        assertThat(partial.root().children().get(0).notes().comments())
                .containsExactly("좋은\n수", "The rest of this record could not be read. Line 5: " + broken.cause());
    }

    @Test
    void aGameAtTheLimitsIsReadAndWritten() throws IOException {
        String text = "[Variant \"janggi\"]\n{" + "x".repeat(1 << 20) + "} " + "-- -- (".repeat(200) + "--"
                + ")".repeat(200) + " --".repeat(9_998) + " *";
        Game game = game(text);
        assertThat(game.end().moveCount()).isEqualTo(10_000);
        assertThat(Pgn.write(game(Pgn.write(game)))).isEqualTo(Pgn.write(game));
    }
}
