package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.tool;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;

import java.util.List;
import org.janggi.driver.App;
import org.janggi.driver.UiNode.State;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Has its own app, since the choice of a clock is remembered. */
class ClocksTest {
    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    void aCustomClockIsCheckedAndCanLoseTheGame() {
        App app = running.start();
        Players players = new Players(app);
        players.start();
        assertThat(app.shows(name("card.cho.clock"))).as("a clock by default").isFalse();
        assertThat(app.shows(tool("Pause"))).isFalse();
        players.toSetup();

        chooseClock(app, "END");
        players.fill("setup.clock.main", "soon");
        app.press("ENTER");
        app.await(containing("Give the main time in minutes"));
        players.fill("setup.clock.main", "0:01");
        players.fill("setup.clock.periods", "2");
        players.fill("setup.clock.period", "1");
        app.press("ENTER");

        players.see("result.verdict", "Han wins");
        players.see("card.cho.periods", "Out of time");
        players.see("card.han.clock", "0:01");
        Wait.until("the game in games/", () -> !DataFiles.games(app).isEmpty());
        assertThat(DataFiles.games(app)).singleElement().asString().contains("[TimeControl \"1+2x1\"]");
    }

    @Test
    void theClocksArePausedRestoredByUndoAndKeptOverARestart() {
        App app = running.start();
        Players players = new Players(app);
        chooseClock(app, "END", "UP");
        players.start().type("a4a5");
        players.seeMoveCount(1);
        players.see("card.han.periods", "+ 5 s");
        Wait.until("Han’s time to pass", () -> players.read("card.han.clock").startsWith("9:"));

        app.click(tool("Pause"));
        players.see("card.han.periods", "Paused");
        players.type("a7a6");
        app.await(tool("Pause"));
        app.press("menu B");
        app.await(tool("Resume"));
        assertThat(players.read("card.han.clock")).isNotEqualTo("10:00");
        app.click(tool("Undo"));
        players.seeMoveCount(1);
        players.see("card.han.clock", "10:00");
        String cho = players.read("card.cho.clock");

        app.quit();
        app.restart();
        players.see("card.cho.periods", "Paused");
        players.see("card.cho.clock", cho);
        players.see("card.han.clock", "10:00");
        app.click(tool("Resume"));
        Wait.until("Han’s time to pass", () -> players.read("card.han.clock").startsWith("9:"));
        players.toSetup();
        players.start().see("card.han.periods", "+ 5 s");
    }

    private static void chooseClock(App app, String... keys) {
        new Players(app).openOptions();
        app.click(name("setup.clock"));
        app.await(name("setup.clock").that(State.FOCUSED));
        List.of(keys).forEach(app::press);
        app.press("ENTER");
    }
}
