package org.janggi.computer.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelAdviceTest {
    /** Each game is a level and W, L or * for unfinished, the newest first. */
    @ParameterizedTest
    @CsvSource({
        "2W 2W, 3",
        "1L 1L, 0",
        "0L 0L 0L, 0",
        "9W 9W, 9",
        "4W 4L 4W, 4",
        "3L 2W 2W 2W, 3",
        "5* 2W 2* 2W, 3",
        "2W 2W 2W 2L 2L 2L 2L, 3"
    })
    void theLevelFollowsTheLatestResults(String games, int expected) {
        List<Game> played = Arrays.stream(games.split(" "))
                .map(game -> game("Ann", "Computer, level " + game.charAt(0), game.charAt(1), Position.start()))
                .toList();
        assertThat(LevelAdvice.of(played).map(LevelAdvice::level)).contains(new Level(expected));
    }

    @Test
    void otherPeopleOtherEnginesAndHandicapsDoNotCount() {
        Position handicap = Position.ofFen("1nba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1");
        assertThat(LevelAdvice.of(List.of(
                        game("Ann", "Rook, level 5", 'W', Position.start()),
                        game("Ann", "Computer, level 2", 'W', handicap),
                        game("Ann", "Computer, level 2", 'L', Position.start()),
                        game("Ben", "Computer, level 2", 'W', Position.start()))))
                .contains(new LevelAdvice(new Level(2), 0, 1));
    }

    private static Game game(String person, String opponent, char result, Position start) {
        return Game.start(RuleSet.CHECKMATE, start)
                .withTags(Map.of(Tags.CHO, person, Tags.HAN, opponent))
                .withOutcome(result == '*' ? null : Outcome.win(result == 'W' ? Side.CHO : Side.HAN, Ending.RESIGNED));
    }
}
