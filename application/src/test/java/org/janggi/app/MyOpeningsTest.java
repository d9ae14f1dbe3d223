package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.janggi.driver.App;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.By;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MyOpeningsTest {
    private static final By MOVES = name("openings.moves");

    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    void onTheFirstDayAPairingIsChosenItsMovesAreMadeMineAndPractised() throws IOException {
        App app = running.start();
        Players players = new Players(app);
        app.click(containing("Analysis board").in(Players.HOME));
        app.await(name("openings.plan").and(containing("outer elephants face each other")));
        app.click(name("openings.han"));
        app.click(App.menuItem("Paired horses"));
        app.await(name("openings.plan").and(containing("Han builds a firm centre")));

        app.click(name("openings.mine.a4b4"));
        players.see("openings.progress", "0 of 1 move known.");
        app.click(containing("a4–b4").in(MOVES));
        app.click(containing("b10–c8").in(MOVES));
        app.click(name("openings.mine.b1c3"));
        players.see("openings.progress", "0 of 2 moves known.");
        assertThat(app.folders().home().resolve("library"))
                .as("no library is needed")
                .doesNotExist();

        app.click(name("openings.practise"));
        players.see("openings.prompt", "Play your move.");
        players.awaitKeyboardOnBoard();
        players.type("a4b4");
        players.see("openings.prompt", "Right. What do you play now?");
        players.type("e4e5");
        app.await(name("openings.prompt").and(containing("Your move here: H b1–c3")));
        players.type("b1c3");
        players.see("openings.prompt", "That is the whole line: 1 of 2 right.");
        players.see("openings.practiceProgress", "1 of 2 moves known.");
        Wait.until(
                "the practice on disk", () -> Files.exists(app.folders().home().resolve("openings/1/practice.txt")));
        assertThat(app.folders().home().resolve("openings/1/cho.pgn")).content().contains("1. Pab4 Hc8 2. Hc3");

        app.click(name("openings.practicePlayOn"));
        players.seeMoveCount(4);
        new BoardDriver(app).awaitEmpty("b1");
    }

    @Test
    void openingsThatWereSavedAsAFileComeBackFromIt(@TempDir Path folder) {
        App app = running.start();
        Players players = new Players(app);
        app.click(containing("Analysis board").in(Players.HOME));
        app.click(name("openings.mine.a4b4"));
        players.see("openings.progress", "0 of 1 move known.");
        Path file = folder.resolve("for a friend.pgn");
        chooseFromMenu(app, "Save as PGN");
        FilesTest.choose(app, file);
        players.see("dialog.message", "Your openings are in " + file + ".");
        app.click(By.text("OK"));

        chooseFromMenu(app, "Empty these openings");
        app.click(By.text("Empty"));
        app.await(name("openings.progress").and(containing("You have none yet")));

        chooseFromMenu(app, "Take in a PGN or GIB");
        FilesTest.choose(app, file);
        assertThat(players.read("dialog.message")).startsWith("Add 2 positions to your openings as Cho?");
        app.click(By.text("Add"));
        players.see("openings.progress", "0 of 1 move known.");
    }

    private static void chooseFromMenu(App app, String item) {
        app.awaitGone(name("dialog.message"));
        app.click(name("openings.side"));
        app.click(App.menuItem(item));
    }
}
