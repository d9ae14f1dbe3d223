package org.janggi.app;

import static org.janggi.app.Players.MOVES;
import static org.janggi.app.Players.RESULT;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import org.janggi.driver.By;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CoachTest extends SharedAppTest {
    /** Cho's chariot takes a soldier that Han's chariot guards. */
    private static final String BLUNDER = "a4b4 i7h7 a1a7";

    @Test
    void aLineOfTheAnalysisIsPlayedOnlyOnceTheGameIsOver() {
        players.newGame("tournament");
        players.type(BLUNDER);
        app.press("menu 6");
        app.click(containing(": R a10×a7").in(name("analysis.lines")));
        players.see("analysis.message", "A game in progress has no variations. Lines can be played once it is over.");

        players.resign();
        app.await(RESULT);
        app.click(containing(": R a10×a7").in(name("analysis.lines")));
        board.awaitPiece("a7", "Han chariot");
        app.press("menu Z");
        app.awaitGone(containing("a10×a7").in(MOVES));
    }

    @Test
    void aReviewMarksTheBlunderIsSavedAndSetsItAsAPuzzle() {
        players.newGame("tournament");
        players.type(BLUNDER + " g7f7");
        players.resign();
        app.click(By.matching(
                        "a button that reads Review game", node -> node.text().equals("Review game"))
                .in(RESULT));
        app.await(containing("g7–f7??").in(MOVES));
        Wait.until(
                "the review in games/",
                () -> DataFiles.games(app).stream().anyMatch(pgn -> pgn.contains("[%reviewmark 4]")));

        app.click(name("status.back"));
        app.await(RESULT);
        app.awaitGone(name("coach.graph"));
        app.click(text("Review").in(RESULT));
        app.await(name("coach.verdict").and(containing("Cho answers")));

        app.click(name("coach.retry"));
        app.click(containing("Han · "));
        app.awaitGone(containing("a10×a7").in(MOVES));
        while (!players.read("coach.task").contains("g7–f7")) {
            String puzzle = players.read("coach.puzzle");
            app.click(name("coach.next"));
            app.awaitGone(text(puzzle));
        }
        app.click(name("coach.hint"));
        players.see("coach.feedback", "Look for a move with the circled chariot.");
        board.play("i10i9");
        app.await(name("coach.feedback").and(containing("Cho answers R\u00a0a7×a10")));
        board.play("a10a7");
        players.see("coach.feedback", "Well done: R\u00a0a10×a7 is the best move.");
        app.click(name("coach.next"));
        app.await(name("coach.graph"));
    }
}
