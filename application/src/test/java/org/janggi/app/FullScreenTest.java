package org.janggi.app;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.janggi.driver.App;
import org.janggi.driver.By;
import org.janggi.driver.Launch;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Needs the private display, whose size it chooses. */
@EnabledOnOs(OS.LINUX)
class FullScreenTest {
    private static final String PLATFORMS_ACTION = "org-netbeans-core-windows-actions-ToggleFullScreenAction.instance";
    private static final Rectangle SCREEN = new Rectangle(1920, 1080);
    private static final By CONTENT =
            By.matching("the window's content", node -> node.type().endsWith("JLayeredPane"));

    @RegisterExtension
    final RunningApp running = new RunningApp();

    @Test
    void itWorksWhereThePlatformHidesItsOwnActionAsOnMacos() {
        App app = running.start(Launch.janggi(Assembly.FOLDER)
                .screen(SCREEN.width, SCREEN.height)
                .prepare(folders -> {
                    Path actions = Files.createDirectories(folders.userdir().resolve("config/Actions/Window"));
                    Files.createFile(actions.resolve(PLATFORMS_ACTION + "_hidden"));
                }));
        app.awaitSteady(Players.HOME);
        Wait.until("a window smaller than the screen", () -> !fillsTheScreen(app));

        app.menu("View", "Full screen");
        Wait.until("the whole screen", () -> fillsTheScreen(app));
        app.press("F11");
        Wait.until("a window again", () -> !fillsTheScreen(app));
    }

    private static boolean fillsTheScreen(App app) {
        return app.await(CONTENT).bounds().equals(SCREEN);
    }
}
