package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.MOVES;
import static org.janggi.app.Players.RESULT;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import java.util.Set;
import java.util.TreeSet;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.By;
import org.janggi.driver.ScreenReader;
import org.janggi.driver.UiNode;
import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;

class ScreenReaderTest extends SharedAppTest {
    @Test
    void aGameIsPlayedThroughThePointsAndToldInWords() {
        players.newGame("capture");
        assertThat(app.await(BoardDriver.BOARD).children().stream()
                        .map(UiNode::label)
                        .filter(label -> label.contains(", ")))
                .hasSize(90)
                .contains("e2, Cho general", "e5, empty");
        ScreenReader reader = app.screenReader();
        reader.listen();
        app.press("UP");
        reader.hear("e2, Cho general");
        reader.activate("a4, Cho soldier");
        reader.activate("b4, empty");
        reader.hear("Cho soldier from a4 to b4.");
        for (int twice = 0; twice < 2; twice++) {
            app.press("ENTER");
            reader.hear("It is Han’s move.");
        }
        players.type("pass a1a7");
        reader.hear("Han passed.");
        reader.hear("Cho chariot from a1 to a7, captures Han soldier.");
        players.type("i7i6 a7a9");
        reader.hear("Cho chariot from a7 to a9. Check!");
        app.press("menu D");
        reader.hear("Han offers a draw.");

        app.press("menu 2");
        app.await(MOVES.that(State.FOCUSED));
        app.press("menu R");
        reader.hear("Really resign?");
        app.press("menu R");
        reader.hear("Cho wins. Han resigned. Tab goes to the result’s buttons.");
    }

    @Test
    void everyControlHasAName() {
        Set<String> unnamed = new TreeSet<>();
        Runnable look = () -> unnamed.addAll(app.screenReader().unnamed());
        players.toSetup();
        look.run();
        for (UiNode choice : app.screen()
                .all()
                .filter(node -> node.name().matches("setup\\.opponent\\.\\w+"))
                .toList()) {
            app.click(name(choice.name()));
            players.openOptions();
            look.run();
            players.toSetup();
        }
        app.click(name("setup.opponent.together"));
        players.newGame("capture").type("a4a5");
        players.resign();
        look.run();
        app.click(text("Review").in(RESULT));
        for (String window : new String[] {"8", "5", "6", "7", "3", "4", "1"}) {
            app.press("menu " + window);
            look.run();
        }
        for (String dialog : new String[] {"F1", "shift F1", "menu E", "menu shift I", "menu COMMA"}) {
            players.awaitKeyboardOnBoard();
            app.press(dialog);
            app.await(By.matching("a dialog", node -> node.type().contains("Dialog"))
                    .that(State.FOCUSED));
            look.run();
            app.press("ESCAPE");
        }
        players.awaitKeyboardOnBoard();
        assertThat(unnamed).isEmpty();
    }
}
