package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;

class NamesTest extends SharedAppTest {
    private static final String MARKUP = "<html><b>x";

    @Test
    void aNameThatLooksLikeMarkupStaysText() {
        players.toSetup().named(MARKUP, "Bo").newGame("capture");
        players.see("card.cho.player", MARKUP);
        board.play("a4a5");
        players.resign();
        players.see("result.winner", MARKUP);
        assertThat(players.tally()).contains(MARKUP + " 1 0 0");
        app.await(text(MARKUP).in(name("Series")));
        assertThat(app.screen().findAll(containing("<b>x").that(State.HTML))).isEmpty();
    }
}
