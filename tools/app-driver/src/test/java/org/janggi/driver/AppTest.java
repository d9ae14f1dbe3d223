package org.janggi.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppTest {
    private static final By SAID = By.name("said");
    private static App app;

    @BeforeAll
    static void start() {
        Display.reasonToSkip().ifPresent(Assumptions::abort);
        app = Launch.swing(SampleWindow.class).start();
    }

    @AfterAll
    static void stop() {
        if (app != null) {
            app.close();
        }
    }

    @Test
    void inputHasBeenHandledWhenTheCallReturns() {
        app.mouse().rightClick(app.awaitSteady(SAID).centre());
        assertThat(app.screen().find(SAID).text()).isEqualTo("button 3 here");
        app.mouse().drag(app.await(SAID).centre(), app.await(By.text("Ask")).centre());
        assertThat(app.screen().find(SAID).text()).isEqualTo("button 1 away");
    }

    @Test
    void typesPastesAndCopies() {
        app.click(By.name("field"));
        app.type("A4-a5, <b> (ok?)");
        app.paste(" 장기");
        app.press("menu A");
        app.press("menu C");
        assertThat(app.clipboard()).isEqualTo("A4-a5, <b> (ok?) 장기");
    }

    @Test
    void reachesMenusDialogsAndAccessibleChildren() {
        app.menu("Game", "Greet");
        app.await(SAID.and(By.text("greeted")));
        app.click(By.text("Ask"));
        app.click(By.text("No"));
        app.await(By.text("answer 1"));
        app.click(By.text("second"));
        assertThat(app.await(By.text("second")).states()).contains(State.SELECTED);
        assertThat(app.await(By.text("first")).states()).doesNotContain(State.SELECTED);
    }

    @Test
    void aSecondAppIsScaledKilledAndRestartedOnItsOwn(@TempDir Path folder) throws IOException {
        Launch launch = Launch.swing(SampleWindow.class).scale(2).args("one");
        try (App second = launch.start()) {
            second.await(By.text("one"));
            second.kill();
            launch.args("two");
            second.restart();
            UiNode said = second.awaitSteady(By.text("two"));
            Wait.until("the label's colour", () -> second.pixel(said.centre()).equals(Color.ORANGE));
            second.screenshot(folder.resolve("screen.png"));
            assertThat(ImageIO.read(folder.resolve("screen.png").toFile()).getWidth())
                    .isEqualTo(2 * second.screen().bounds().width);
            second.quit();
            assertThat(second.isRunning()).isFalse();
        }
        assertThat(app.shows(SAID)).isTrue();
    }

    @Test
    void failuresNameWhatWasMissing() {
        assertThatThrownBy(() -> app.screen().find(By.text("Absent").in(SAID)))
                .hasMessage("Nothing shows that is reading \"Absent\" in what is named said");
        assertThatThrownBy(() -> Wait.until("a miracle", Duration.ZERO, () -> false))
                .hasMessage("Waited 0 s in vain for a miracle");
    }
}
