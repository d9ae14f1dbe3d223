package org.janggi.library.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest extends LibraryFixture {
    @ParameterizedTest
    @CsvSource({
        "2019-03-05, 2019, 3, 5",
        "2003.11~2004.02, 2003, 11, 0",
        "2019년 3월 5일, 2019, 3, 5",
        "1998.??.??, 1998, 0, 0",
        "2003-2004, 2003, 0, 0",
        "20190305, 2019, 3, 5",
        "2019-03--05, 2019, 3, 5",
        "제12회 1999년, 1999, 0, 0",
        "2019-13-40, 2019, 0, 0"
    })
    void theFirstDateInTheWordsCounts(String words, int year, int month, int day) {
        assertThat(Day.firstIn(words)).contains(new Day(year, month, day));
    }

    @Test
    void datesKeepTheirWordsAndUnknownOnesComeLastBothWays() throws IOException {
        add(game("a", "미상", "a4a5"), game("b", "2019년 10월", "a4a5"), game("c", "2019-9-30", "a4a5"));
        Filter all = Filter.all(GameStatus.KEPT);
        assertThat(library.catalogue().find(all, Column.DATE, true))
                .extracting(entry -> entry.details().date())
                .containsExactly("2019년 10월", "2019-9-30", "미상");
        assertThat(names(library.catalogue().find(all, Column.DATE, false))).containsExactly("c", "b", "a");
    }

    @Test
    void eachFilterNarrowsTheList() throws IOException {
        add(
                game("Ann", "2019-12-31", "a4a5").withOutcome(Outcome.win(Side.HAN, Ending.RESIGNED)),
                game(Position.start(Setup.EHEH, Setup.HEHE), "a4a5")
                        .withTags(
                                Map.of(Tags.CHO, "Bo", Tags.HAN, "Joanna", Tags.EVENT, "100% Cup", Tags.DATE, "2020")),
                game("Cy", "?", "a4a5"));
        assertThat(find(new Filter(GameStatus.KEPT, " ANN", "", null, null, null, null, null)))
                .containsExactly("Ann", "Bo");
        assertThat(find(new Filter(GameStatus.KEPT, "", "%", null, null, null, null, null)))
                .containsExactly("Bo");
        assertThat(find(new Filter(GameStatus.KEPT, "", "", new Day(2020, 6, 0), null, null, null, null)))
                .containsExactly("Bo");
        assertThat(find(new Filter(GameStatus.KEPT, "", "", null, new Day(2019, 0, 0), null, null, null)))
                .containsExactly("Ann");
        assertThat(find(new Filter(GameStatus.KEPT, "", "", null, null, Result.HAN_WON, null, null)))
                .containsExactly("Ann");
        assertThat(find(new Filter(GameStatus.KEPT, "", "", null, null, null, Setup.EHEH, Setup.HEHE)))
                .containsExactly("Bo");
        assertThat(find(new Filter(GameStatus.KEPT, "", "", null, null, null, Setup.HEHE, null)))
                .isEmpty();
    }

    @Test
    void theExplorerCountsMirrorImagesAndShowsMovesAsTheyWouldBePlayedHere() throws IOException {
        Game left = game("Ann", "2019", "a4b4 c7c6").withOutcome(Outcome.win(Side.CHO, Ending.RESIGNED));
        Game right = game("Bo", "2020", "i4h4 g7g6").withOutcome(Outcome.draw(Ending.AGREED));
        Game ended = game("Cy", "", "i4h4");
        add(left, right, ended);
        Position afterLeft = left.nodeAt(Cursor.mainLine(1)).state().position();

        assertThat(library.explore(afterLeft).moves())
                .containsExactly(new Exploration.Continuation(move("c7c6"), 1, 1, 0, 0));
        assertThat(library.explore(ended.end().position()).moves())
                .containsExactly(new Exploration.Continuation(move("g7g6"), 1, 1, 0, 0));
        assertThat(library.explore(Position.start()).moves())
                .containsExactly(new Exploration.Continuation(move("i4h4"), 1, 1, 0, 1));
        assertThat(names(library.explore(afterLeft).games())).containsExactly("Bo", "Ann", "Cy");
        assertThat(open(1).cursorAt(afterLeft)).isEqualTo(Cursor.mainLine(1));
    }

    @Test
    void transpositionsMeetAndARepeatedPositionCountsOnce() throws IOException {
        Game first = game("Ann", "", "a4a5 a7a6 c4c5");
        add(first, game("Bo", "", "c4c5 a7a6 a4a5"), game("Cy", "", "a1a2 a10a9 a2a1 a9a10 a1a2"));
        assertThat(names(library.explore(first.end().position()).games())).containsExactlyInAnyOrder("Ann", "Bo");
        assertThat(library.explore(Position.start()).moves())
                .extracting(Exploration.Continuation::games)
                .containsExactly(1, 1, 1);
    }

    private List<String> find(Filter filter) {
        return names(library.catalogue().find(filter, Column.CHO, false));
    }
}
