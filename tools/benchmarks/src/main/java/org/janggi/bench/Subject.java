package org.janggi.bench;

import java.nio.file.Path;
import org.janggi.driver.App;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.By;
import org.janggi.driver.Launch;
import org.janggi.driver.UiNode.State;
import picocli.CommandLine.Option;

/** The assembled app that a benchmark measures. */
final class Subject {
    @Option(names = "--app", paramLabel = "FOLDER", description = "The assembled app.")
    Path folder = Path.of("application/target/janggi");

    /** Opens the app and starts a game with the first choices, whose rule set has no move limit. */
    App startGame() {
        App app = Launch.janggi(folder).start();
        app.await(By.name("setup.opponent.together").that(State.FOCUSED));
        app.press("ENTER");
        app.await(BoardDriver.BOARD.that(State.FOCUSED));
        return app;
    }
}
