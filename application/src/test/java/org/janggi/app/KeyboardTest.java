package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.RESULT;
import static org.janggi.app.Players.SETUP;
import static org.janggi.app.Players.TO_CHECK;
import static org.janggi.app.Players.tool;

import java.util.List;
import org.janggi.driver.By;
import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;

class KeyboardTest extends SharedAppTest {
    @Test
    void typedMovesAreShownAndPlayed() {
        players.newGame("capture");
        app.type("a4a6\b5");
        players.see("status.typed", "a4a5");
        app.press("ENTER");
        board.awaitPiece("a5", "Cho soldier");
        players.type("pass");
        players.see("status.message", "Han passed");
        players.type("z9");
        players.see("status.message", "“z9” is not a move. Type one like a4a5, or pass");
        players.seeMoveCount(2);
    }

    @Test
    void noMoveIsMadeOrQueuedBeforeStart() {
        players.toSetup();
        app.await(By.matching("anything", node -> true).that(State.FOCUSED).in(SETUP));
        players.type("a4a5");
        players.awaitKeyboardOnBoard();
        app.press("ENTER");
        assertThat(players.read("status.counter")).isEqualTo("0");
        players.type("i4i5");
        players.seeMoveCount(1);
        assertThat(board.pieces()).contains("a4, Cho soldier", "i5, Cho soldier");
    }

    @Test
    void aSpareEnterDismissesNoResult() {
        players.newGame("capture");
        players.type(TO_CHECK + " pass a9e9");
        app.press("ENTER");
        players.seeResult("Cho wins", "General captured");
        app.type("\n \n");
        assertThat(app.shows(RESULT)).isTrue();
        assertThat(players.read("status.counter")).isEqualTo("7");
    }

    @Test
    void undoReachesTheStartAndRedoComesBack() {
        players.newGame("capture");
        List<String> start = board.pieces();
        players.type("a4b4 pass a1a7");
        players.see("card.han.points", "70");
        List<String> end = board.pieces();
        app.click(tool("Undo"));
        app.press("menu Z");
        app.menu("Game", "Undo");
        app.await(tool("Undo").thatIsNot(State.ENABLED));
        assertThat(board.pieces()).isEqualTo(start);
        players.see("card.han.points", "72");

        app.click(tool("Redo"));
        app.press("menu Y");
        app.menu("Game", "Redo");
        app.await(tool("Redo").thatIsNot(State.ENABLED));
        assertThat(board.pieces()).isEqualTo(end);

        app.click(tool("Undo"));
        app.await(tool("Redo").that(State.ENABLED));
        board.play("i4i5");
        app.await(tool("Redo").thatIsNot(State.ENABLED));
    }
}
