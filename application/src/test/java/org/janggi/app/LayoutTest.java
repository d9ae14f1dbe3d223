package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.MOVES;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import java.awt.Point;
import java.awt.Rectangle;
import org.janggi.driver.App;
import org.janggi.driver.By;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LayoutTest {
    private static final By BOARD = name("Board");
    private static final By HISTORY = name("History");
    private static final By SERIES = name("Series");

    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    void closedWindowsComeBackWithTheGame() {
        // In the shared app, Games may be open behind the board.
        App app = running.start();
        Players players = new Players(app).newGame("capture");
        players.board().play("a4a5");
        close(app, HISTORY);
        players.board().play("a7a6");
        app.menu("Window", "History");
        app.await(containing("a7–a6").in(MOVES));

        close(app, BOARD);
        app.menu("Window", "Board");
        players.awaitKeyboardOnBoard();
        players.type("c4c5");
        players.seeMoveCount(3);
        close(app, BOARD);
        app.click(text("Show the board"));
        players.board().awaitPiece("c5", "Cho soldier");
    }

    @Test
    void theLayoutSurvivesARestartAndCanBeReset() {
        App app = running.start();
        assertSideBySide(app);
        close(app, SERIES);
        chooseOnTab(app, HISTORY, "Float");
        Wait.until("History to float", () -> floats(app));

        app.restart();
        app.await(BOARD);
        Wait.until("History to float again", () -> floats(app));
        assertThat(app.shows(SERIES)).isFalse();

        app.menu("Window", "Reset layout");
        app.await(SERIES);
        assertSideBySide(app);
    }

    private static void assertSideBySide(App app) {
        Rectangle board = app.awaitSteady(BOARD).bounds();
        Rectangle history = app.awaitSteady(HISTORY).bounds();
        assertThat(floats(app)).isFalse();
        assertThat(history.x).isGreaterThanOrEqualTo(board.x + board.width);
    }

    private static boolean floats(App app) {
        return app.screen().children().stream()
                .anyMatch(window -> !window.findAll(HISTORY).isEmpty()
                        && window.findAll(BOARD).isEmpty());
    }

    private static void close(App app, By window) {
        chooseOnTab(app, window, "Close");
        app.awaitGone(window);
    }

    /** A tab is painted, not a component: it lies just above its window's left corner. */
    private static void chooseOnTab(App app, By window, String item) {
        Rectangle bounds = app.awaitSteady(window).bounds();
        app.mouse().rightClick(new Point(bounds.x + 24, bounds.y - 14));
        app.click(App.menuItem(item));
    }
}
