package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.MOVES;
import static org.janggi.app.Players.RESULT;
import static org.janggi.app.Players.tool;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import java.util.List;
import org.janggi.driver.App;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An evening at one screen, from the first start of the app. */
class WholeGameTest {
    @RegisterExtension
    final RunningApp running = new RunningApp();

    private App app;
    private Players players;
    private BoardDriver board;

    @Test
    void twoPeoplePlayASeriesWithTheMouse() {
        app = running.start();
        players = new Players(app);
        board = players.board();
        setUp();
        List<String> start = board.pieces();
        playUntilTheGeneralFalls();
        stepThroughTheGame();

        app.click(text("Back to the result"));
        app.click(text("Play again").in(RESULT));
        players.seeMoveCount(0);
        assertThat(board.pieces()).isEqualTo(start);
        board.play("a4a5");
        players.resign();
        assertThat(players.tally()).isEqualTo("Ann 2 0 0 Bo 0 2 0");

        app.click(text("Swap sides").in(RESULT));
        players.see("card.cho.player", "Bo");
        players.see("card.han.player", "Ann");
        board.play("c4c5 c7c6");
        reviewTheFirstGameAndComeBack();
        board.play("i4i5");
        players.resign();
        players.seeResult("Cho wins", "Han resigned");
        assertThat(players.tally()).as("the tally follows the people").isEqualTo("Ann 2 1 0 Bo 1 2 0");
    }

    private void setUp() {
        assertThat(app.screen().children().get(0).text()).contains("Janggi");
        app.await(text("Play together").that(State.SELECTED));
        players.openOptions();
        app.await(name("setup.rules.capture").that(State.SELECTED));
        players.named("Ann", "Bo");
        app.click(name("setup.han.EHHE"));
        app.await(name("setup.cho.heading").and(containing("E·H·H·E")));
        app.click(name("setup.cho.EHEH"));
        players.start();
        assertThat(board.pieces())
                .hasSize(32)
                .contains("b1, Cho elephant", "c1, Cho horse", "g1, Cho elephant", "h1, Cho horse")
                .contains("h10, Han elephant", "g10, Han horse", "c10, Han horse", "b10, Han elephant");
        players.see("card.cho.turn", "to move");
    }

    private void playUntilTheGeneralFalls() {
        board.play("a4b4");
        players.see("card.han.turn", "to move");
        board.drag("i7i6");
        board.drag("a1a7");
        players.see("card.cho.captured", "Captured: soldier");
        players.see("card.han.points", "70");
        app.click(tool("Pass"));
        board.play("a7a9");
        players.see("status.message", "Check!");
        board.drag("i6i5");
        board.play("a9e9");
        players.seeResult("Cho wins", "General captured");
        assertThat(players.read("result.winner")).isEqualTo("Ann");
        assertThat(players.tally()).isEqualTo("Ann 1 0 0 Bo 0 1 0");
    }

    private void stepThroughTheGame() {
        app.click(text("Review").in(RESULT));
        app.awaitGone(RESULT);
        assertThat(app.await(MOVES).allWords())
                .containsSubsequence("a4–b4", "i7–i6", "a1×a7", "pass", "a7–a9+", "i6–i5", "a9×e9");
        app.click(containing("a1×a7").in(MOVES));
        players.seeMoveCount(3);
        board.awaitPiece("a7", "Cho chariot");
        app.press("LEFT");
        board.awaitPiece("a7", "Han soldier");
        players.see("card.han.points", "72");
        app.press("RIGHT");
        players.seeMoveCount(3);
        app.press("HOME");
        players.seeMoveCount(0);
        board.awaitPiece("a4", "Cho soldier");
        app.press("END");
        players.seeMoveCount(7);
        board.awaitPiece("e9", "Cho chariot");
    }

    private void reviewTheFirstGameAndComeBack() {
        List<String> present = board.pieces();
        app.click(containing("General captured").in(name("series.games")));
        app.await(containing("a9×e9").in(MOVES));
        app.click(containing("a7–a9").in(MOVES));
        board.awaitPiece("a9", "Cho chariot");
        players.see("card.cho.player", "Ann");
        app.click(text("Back to my game"));
        players.seeMoveCount(2);
        assertThat(board.pieces()).isEqualTo(present);
    }
}
