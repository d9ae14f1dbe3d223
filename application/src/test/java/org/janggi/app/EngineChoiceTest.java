package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.janggi.driver.App;
import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EngineChoiceTest {
    private static final String ENGINE = """
            #!/bin/sh
            while read -r line; do
              case "$line" in
                uci)
                  echo 'id name Club engine'
                  echo 'option name Book type string default none'
                  echo 'option name <html><b>Bold type check default false'
                  echo uciok ;;
                isready) echo readyok ;;
                go*) echo 'bestmove b1c3' ;;
              esac
            done
            """;

    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anExternalEngineIsTriedFirstAndKeepsItsOptions(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("club"), ENGINE);
        assertThat(program.toFile().setExecutable(true)).isTrue();
        App app = running.start();
        Players players = new Players(app);
        openDialog(app);
        app.click(text("External engine"));
        players.fill("engine.Program", program + "-gone");
        app.click(text("Try"));
        app.await(name("engine.status").and(containing("club-gone")));
        assertThat(app.shows(text("OK").that(State.ENABLED))).isFalse();

        players.fill("engine.Program", program.toString());
        app.click(text("Try"));
        players.see("engine.status", "Club engine is ready.");
        app.await(text("<html><b>Bold"));
        assertThat(app.shows(containing("Bold").that(State.HTML))).isFalse();
        players.fill("engine.Book", "mine");
        app.click(text("OK"));
        players.see("settings.engine", "Club engine");
        app.press("ESCAPE");

        app.restart();
        openDialog(app);
        players.see("engine.Book", "mine");
    }

    private static void openDialog(App app) {
        app.menu("File", "Settings");
        app.awaitSteady(name("settings.engine.change"));
        app.click(name("settings.engine.change"));
        app.awaitSteady(text("External engine"));
    }
}
