package org.janggi.app;

import org.janggi.driver.App;
import org.janggi.driver.BoardDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The base of tests that need no restart and no fresh folders, and so can share one app. */
abstract class SharedAppTest {
    @RegisterExtension
    final RunningApp running = new RunningApp();

    App app;
    BoardDriver board;
    Players players;

    @BeforeEach
    void takeTheApp() {
        app = running.shared();
        players = new Players(app);
        board = players.board();
    }
}
