package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.janggi.records.Fixtures.GIB;
import static org.janggi.records.Fixtures.RECORDS;
import static org.janggi.records.Fixtures.entries;
import static org.janggi.records.Fixtures.game;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.RecordEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplaceTest {
    private static final String BEFORE = "제목\r\n[대회명 \"똠\"]\r\n1.02楚馬83\r\n[대회명 \"bad\"]\r\n1. 99\r\n\r\n"
            + "[대회명 \"긴\"]\r\n1. 02마83 {" + "가".repeat(50_000) + "}\r\n";
    private static final String AFTER = "\r\n\u001a[대회명 \"끝\"]  \r\n1.08馬87";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "MS949", "x-UTF-16LE-BOM"})
    void onlyTheEditedGamesBytesChange(Charset charset) throws IOException {
        Path file =
                Files.write(folder.resolve("a.gib"), (BEFORE + "[대회명 \"x\"]\r\n1. 02마83" + AFTER).getBytes(charset));
        Game original = ((RecordEntry.Read) entries(Files.readAllBytes(file)).get(3)).game();
        Game edited = original.withTags(Map.of(Tags.CHO, "기사"))
                .addMove(Cursor.START, original.root().state().pass());
        RECORDS.replace(file, 4, original, edited);
        // The file has lost the variation, and still counts as holding that game.
        RECORDS.replace(file, 4, edited, edited);
        String middle = GIB.format().write(edited).strip().replace("\n", "\r\n");
        assertThat(file).hasBinaryContent((BEFORE + middle + AFTER).getBytes(charset));
    }

    @Test
    void aChangedFileOrAnUnreadableGameIsRefused() throws IOException {
        String text = "[Event \"x\"]\n1. Hc3 *";
        Path file = Files.writeString(folder.resolve("a.pgn"), text);
        Game game = game(text);
        assertThatThrownBy(() -> RECORDS.replace(file, 1, game.truncate(0), game))
                .hasMessageContaining("has changed");
        assertThatThrownBy(() -> RECORDS.replace(file, 2, game, game)).hasMessageContaining("has changed");
        assertThatThrownBy(() -> RECORDS.replace(file, 1, game, game.withTags(Map.of("a", "x".repeat(2 << 20)))))
                .hasMessageContaining("limit");
        assertThat(file).hasContent(text);
    }
}
