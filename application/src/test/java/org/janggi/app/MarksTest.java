package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.TO_CHECK;

import java.awt.Color;
import java.util.List;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.UiNode;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;

/** What selecting and refusing look like, by the colours on the screen. */
class MarksTest extends SharedAppTest {
    private static final Color LIME = new Color(0xA6F01E);
    private static final Color YELLOW = new Color(0xFFE234);
    private static final Color RED = new Color(0xF01818);
    private static final Color GLOW = new Color(0xEE3226);
    private static final Color GREEN = new Color(0x2B6A14);

    @Test
    void theSelectionHasLimeCornersAndTheLastMoveYellowOnes() {
        players.newGame("capture");
        board.click("a7");
        players.see("status.message", "It is Cho’s move");
        board.click("a4");
        players.seeMark("a4", LIME);
        players.seeNoMark("a7", LIME);
        board.click("e2");
        players.seeMark("e2", LIME);
        players.seeNoMark("a4", LIME);
        board.click("e2");
        players.seeNoMark("e2", LIME);
        assertThat(players.read("status.counter"))
                .as("the general twice is no pass")
                .isEqualTo("0");

        board.play("a4a5");
        players.seeMark("a4", YELLOW);
        players.seeMark("a5", YELLOW);
        board.play("i7i6");
        players.seeMark("i6", YELLOW);
        players.seeNoMark("a5", YELLOW);
    }

    @Test
    void aPointOutOfReachFlashesARedRingAndNothingChanges() {
        players.newGame("capture");
        List<String> before = board.pieces();
        board.click("b3");
        UiNode target = board.point("b6");
        // A slow machine can miss a flash, so each look has a click of its own.
        Wait.until("a red ring", () -> {
            app.mouse().click(target.centre());
            return players.isMarked(target.bounds(), RED);
        });
        players.see("status.message", "That piece cannot move there");
        players.seeNoMark("b6", RED);
        players.seeMark("b3", LIME);
        assertThat(board.pieces()).isEqualTo(before);
    }

    @Test
    void destinationsAreMarkedOnlyWhileTheHelperIsOn() {
        players.newGame("capture");
        players.type("a4b4 pass");
        board.click("a1");
        players.seeMark("a1", LIME);
        assertThat(markedOnFileA()).isEmpty();

        app.menu("View", "Show where pieces can go");
        players.seeMark("a2", GREEN);
        Wait.until("a mark on each destination", () -> markedOnFileA().equals(List.of(2, 3, 4, 5, 6, 7)));
        assertThat(app.pixel(board.point("a5").centre())).as("a dot").isEqualTo(GREEN);
        assertThat(app.pixel(board.point("a7").centre()))
                .as("a ring for a capture")
                .isNotEqualTo(GREEN);
        board.click("h3");
        players.see("status.message", "This cannon has no move");
        board.click("h6");
        players.see("status.message", "That piece cannot move there: a cannon needs a piece to jump");

        board.click("a1");
        players.seeMark("a2", GREEN);
        app.menu("View", "Show where pieces can go");
        players.seeMark("a1", LIME);
        Wait.until("no mark on any destination", () -> markedOnFileA().isEmpty());
    }

    @Test
    void aCheckGlowsAndWhereItIsEnforcedARefusalSaysSo() {
        players.newGame("checkmate");
        players.type(TO_CHECK);
        players.see("status.message", "Check!");
        players.seeMark("e9", GLOW);
        board.drag("c7c6");
        players.see("status.message", "Your general would still be in check");
        board.awaitPiece("c7", "Han soldier");
        board.play("e9e10");
        players.seeNoMark("e9", GLOW);
    }

    @Test
    void aCheckThatIsIgnoredStillGlows() {
        players.newGame("capture");
        players.type(TO_CHECK + " pass");
        players.seeMoveCount(6);
        players.seeMark("e9", GLOW);
    }

    private List<Integer> markedOnFileA() {
        UiNode points = app.await(BoardDriver.BOARD);
        return List.of(2, 3, 4, 5, 6, 7, 8, 9).stream()
                .filter(rank ->
                        players.isMarked(points.find(BoardDriver.at("a" + rank)).bounds(), GREEN))
                .toList();
    }
}
