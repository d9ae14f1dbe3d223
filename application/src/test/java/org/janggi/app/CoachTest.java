package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.app.Players.MOVES;
import static org.janggi.app.Players.RESULT;
import static org.janggi.driver.By.containing;
import static org.janggi.driver.By.name;

import org.janggi.driver.By;
import org.janggi.driver.Wait;
import org.junit.jupiter.api.Test;

class CoachTest extends SharedAppTest {
    /** Cho's chariot takes a soldier that Han's chariot guards. */
    private static final String BLUNDER = "a4b4 i7h7 a1a7";

    private static final By LINES = name("analysis.lines");
    private static final By RECAPTURE = containing("a10×a7").in(LINES);

    @Test
    void analysisWaitsUntilTwoPlayersAllowItAndPlaysNoLineInTheirGame() {
        players.newGame("tournament");
        players.type(BLUNDER);
        app.press("menu 6");
        players.see("analysis.message", "The engine is off in a game for two, unless you both want it.");
        assertThat(app.shows(name("analysis.bar"))).isFalse();

        app.click(name("analysis.allow"));
        app.await(name("analysis.bar"));
        app.click(RECAPTURE);
        players.see("analysis.message", "A game in progress has no variations. Lines can be played once it is over.");
        board.awaitPiece("a7", "Cho chariot");
        app.click(name("analysis.fold"));
        app.awaitGone(LINES);
        app.awaitGone(name("analysis.bar"));
        app.press("menu 7");
        app.press("menu W");
    }

    @Test
    void aReviewOpensOnItsStoryAndAMomentAsksBeforeItTells() {
        review();
        Wait.until(
                "the review in games/",
                () -> DataFiles.games(app).stream().anyMatch(pgn -> pgn.contains("[%reviewmark 4]")));
        app.await(name("coach.story"));
        app.await(name("coach.practice"));
        assertThat(app.shows(LINES)).isFalse();
        assertThat(app.shows(name("coach.departure"))).isFalse();
        app.click(name("coach.details"));
        app.await(name("coach.accuracy.cho"));
        app.await(name("coach.departure"));
        app.click(name("coach.details"));

        app.click(name("coach.moment").and(containing("made a bad trade")));
        players.seeMoveCount(3);
        app.await(name("coach.verdict").and(containing("Han’s chariot on a10 could take it back")));
        app.await(name("coach.piece").and(containing("chariot on a10")));
        assertThat(app.shows(name("coach.better"))).isFalse();

        app.click(name("coach.show"));
        app.await(name("coach.captions").and(containing("Han’s chariot takes Cho’s chariot on a7.")));
        board.awaitPiece("a7", "Han chariot");
        board.awaitPiece("a7", "Cho chariot");
        app.await(name("coach.show").and(containing("Show me")));
        app.click(name("coach.reveal"));
        app.await(name("coach.better").and(containing("It was better for")));

        app.click(name("analysis.fold"));
        app.await(name("analysis.bar"));
        app.click(RECAPTURE);
        board.awaitPiece("a7", "Han chariot");
        app.click(name("analysis.fold"));
    }

    @Test
    void findingABetterMoveGivesNothingAwayAndHintsInThreeSteps() {
        review();
        app.click(name("coach.moment").and(containing("left a chariot open")));
        app.click(name("coach.retry"));
        app.click(name("analysis.fold"));
        players.see("analysis.message", "The engine is off while you look for the move yourself.");
        app.awaitGone(containing("a10×a7"));
        assertThat(app.shows(name("analysis.bar"))).isFalse();
        app.click(name("analysis.fold"));

        board.play("i10i9");
        app.await(name("coach.feedback").and(containing("There is a better move.")));
        board.awaitPiece("i10", "Han chariot");
        app.click(name("coach.hint"));
        players.see("coach.feedback", "A piece can be taken. Which one is not safe?");
        app.click(name("coach.hint"));
        app.await(name("coach.feedback").and(containing("chariot")));
        app.click(name("coach.hint"));
        app.await(name("coach.feedback").and(containing("arrow")));
        board.play("a10a7");
        app.await(name("coach.feedback").and(containing("Well done")));

        app.click(name("coach.stop"));
        app.await(name("coach.better"));
        players.seeMoveCount(4);
    }

    @Test
    void guessingScoresEachMoveAndReturnsToTheGame() {
        review();
        app.click(name("coach.guess"));
        app.click(name("guess.han"));
        app.await(name("guess.task").and(containing("Han at move 2")));
        board.play("i7h7");
        players.see("guess.grade", "+3 The move of the game.");
        app.await(name("guess.task").and(containing("Han at move 4")));
        board.play("a10a7");
        players.see("guess.grade", "+3 Better than the move of the game!");
        app.await(name("guess.score").and(containing("6 of 6 points")));
        app.click(name("guess.back"));
        app.await(name("coach.graph"));
    }

    private void review() {
        players.newGame("tournament");
        players.type(BLUNDER + " g7f7");
        players.resign();
        app.click(name("result.review").in(RESULT));
        app.await(containing("g7–f7??").in(MOVES));
    }
}
