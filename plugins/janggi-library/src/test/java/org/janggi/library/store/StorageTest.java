package org.janggi.library.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.janggi.engine.rules.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StorageTest extends LibraryFixture {
    private Path archive;
    private Path index;
    private Path playedFile;

    @BeforeEach
    void fill() throws IOException {
        archive = home.resolve("library/imported.db");
        index = home.resolve("library/index-1.db");
        playedFile = played("1.pgn", game("Ann", "2020", "a4a5"));
        add(noted(game("Bo", "2021", "a4a5"), "note"), game("Cy", "2022", "c4c5"));
    }

    @Test
    void deletedGamesLeaveEveryListAndComeBack() throws IOException {
        List<GameSource> two = entries(GameStatus.KEPT).stream()
                .limit(2)
                .map(GameEntry::source)
                .toList();
        library.setDeleted(two, true);
        assertThat(names(GameStatus.DELETED)).containsExactly("Ann", "Bo");
        assertThat(names(library.explore(Position.start()).games())).containsExactly("Cy");
        assertThat(playedFile).doesNotExist();

        Files.delete(index);
        library = anotherInstance();
        assertThat(names(GameStatus.DELETED)).containsExactly("Ann", "Bo");
        library.setDeleted(two, false);
        assertThat(names(GameStatus.KEPT)).containsExactly("Ann", "Bo", "Cy");
        assertThat(comments(open(1).game())).containsExactly("note");
    }

    @Test
    void aDamagedOrMissingIndexIsRebuiltWhileInUse() throws IOException {
        byte[] whole = Files.readAllBytes(index);
        for (byte[] damaged :
                List.of(new byte[0], "no database".repeat(99).getBytes(UTF_8), Arrays.copyOf(whole, 9000))) {
            Files.write(index, damaged);
            assertThat(names(library.explore(Position.start()).games())).containsExactly("Cy", "Bo", "Ann");
        }
    }

    @Test
    void theIndexFollowsAnArchiveRestoredFromABackup() throws IOException {
        byte[] backup = Files.readAllBytes(archive);
        add(game("Di", "", "e4e5"));
        Files.write(archive, backup);
        assertThat(names(GameStatus.KEPT)).containsExactly("Ann", "Bo", "Cy");
    }

    @Test
    void playedFilesAreFollowedAndADamagedOneIsNamed() throws IOException {
        played("2.pgn", game("Di", "", "e4e5"));
        Files.writeString(playedFile, "[White");
        assertThat(library.refresh()).singleElement().asString().contains("1.pgn");
        assertThat(names(GameStatus.KEPT)).containsExactly("Bo", "Cy", "Di");
    }

    @Test
    void aNewerOrDamagedArchiveIsRefusedAndLeftAlone() throws IOException {
        new Database(archive, 1, List.of()).write(sql -> {
            sql.update("PRAGMA user_version = 2");
            return 2;
        });
        byte[] newer = Files.readAllBytes(archive);
        assertThatThrownBy(() -> add(game("Di", "", "e4e5"))).hasMessageContaining("newer Janggi");
        assertThat(archive).hasBinaryContent(newer);

        Files.writeString(archive, "no database".repeat(99));
        assertThatThrownBy(library::refresh).hasMessageContaining("imported.db is damaged");
        assertThat(archive).hasContent("no database".repeat(99));
    }

    @Test
    void aFullDiskIsNamedAndLosesNothing() throws IOException {
        assertThatThrownBy(() -> new Database(archive, 1, List.of()).write(sql -> {
                    sql.number("PRAGMA max_page_count = 1");
                    sql.update("UPDATE game SET pgn = zeroblob(100000)");
                    return 0;
                }))
                .hasMessageContaining("The disk is full");
        assertThat(comments(open(1).game())).containsExactly("note");
    }

    @Test
    void formatOneStaysReadable() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("imported-format-1.db")) {
            Files.copy(fixture, archive, StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(names(GameStatus.KEPT)).containsExactly("Ann", "기사");
        assertThat(names(GameStatus.DELETED)).containsExactly("Gone");
        assertThat(comments(open(1).game())).containsExactly("note");
        assertThat(add(game("기사", "2019년", "a4a5 a7a6")).skipped()).isOne();
    }

    @Test
    void theExportHoldsEveryKeptGameWithItsNotes() throws IOException {
        library.setDeleted(List.of(entries(GameStatus.KEPT).get(2).source()), true);
        Path exported = root.resolve("all.pgn");
        library.export(exported, new Progress());
        assertThat(add(exported).imported()).isZero();
        assertThatThrownBy(() -> library.export(archive, new Progress()))
                .hasMessageContaining("belongs to the library");

        Progress cancelled = new Progress();
        cancelled.cancel();
        assertThatThrownBy(() -> library.export(exported, cancelled)).isInstanceOf(CancellationException.class);

        library = new Library(root.resolve("other"), root.resolve("none"));
        add(exported);
        assertThat(names(GameStatus.KEPT)).containsExactly("Ann", "Bo");
        assertThat(comments(open(1).game())).containsExactly("note");
    }
}
