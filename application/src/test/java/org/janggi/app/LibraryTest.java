package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.janggi.driver.App;
import org.janggi.driver.By;
import org.janggi.driver.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    private static final By LIST = By.name("games.list");
    private static final String GAMES = """
            [White "<html><b>x"]
            [Date "2020년"]
            [Variant "Janggi"]

            1. a4b4 c7c6 1-0

            [White "Bo"]
            [Variant "Janggi"]

            1. i4h4 g7g6 0-1

            [Variant "Janggi"]

            1. Ra9 *
            """;

    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    void gamesAreImportedFilteredDeletedRestoredAndExplored(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("club.pgn"), GAMES);
        App app = running.start();
        Players players = new Players(app).newGame("capture");
        players.type("c4c5");
        players.resign();
        assertThat(app.folders().home().resolve("library"))
                .as("started only when needed")
                .doesNotExist();

        app.press("menu 4");
        players.see("games.count", "1 game");
        app.menu("File", "Import games");
        app.await(By.matching("the name field", node -> node.is(Node.State.FOCUSED))
                .in(By.containing("Import games from")));
        app.paste(folder.toString());
        app.click(By.text("Import"));
        assertThat(players.read("games.message")).contains("Games imported: 2", "club.pgn, game 3, line 14");
        app.click(By.text("OK"));
        players.see("games.count", "3 games");

        app.click(By.name("games.player"));
        app.type("<HTML");
        players.see("games.count", "1 of 3 games");
        assertThat(app.await(LIST).all()).noneMatch(node -> node.is(Node.State.HTML));
        app.click(LIST.child(1));
        app.click(By.name("games.delete"));
        players.see("games.count", "0 of 2 games");
        app.click(By.name("games.undo"));
        players.see("games.count", "1 of 3 games");

        app.click(LIST.child(1));
        app.press("ENTER");
        players.awaitKeyboardOnBoard();
        app.press("menu 5");
        By moves = By.name("explorer.moves");
        app.await(By.containing("Cho won 1, drawn 0, Han won 1").in(moves));
        app.click(By.containing("a4–b4").in(moves));
        app.await(By.containing("c7–c6").in(moves));
    }
}
