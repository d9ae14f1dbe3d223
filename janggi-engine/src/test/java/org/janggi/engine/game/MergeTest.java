package org.janggi.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    private static Game game(String moves) throws IOException {
        return Pgn.read("[Rules \"capture\"]\n\n" + moves + " *");
    }

    private static String moves(Game game) {
        String text = Pgn.write(game);
        return text.substring(text.indexOf("\n\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a4a5 {teh typo}   | a4a5 {the typo fixed} | a4a5 {teh typo} {new}     | a4a5 {the typo fixed} {new}
        a4a5 {old}        | a4a5                  | a4a5 {old} {new}          | a4a5 {new}
        a4a5 {old}        | a4a5 {old} {mine}     | a4a5                      | a4a5 {mine}
        a4a5 {old}        | a4a5 {mine}           | a4a5 {theirs}             | a4a5 {mine} {theirs}
        a4a5              | a4a5 {same}           | a4a5 {same}               | a4a5 {same}
        a4a5 $1           | a4a5 $2               | a4a5 $1 {why}             | a4a5 $2 {why}
        a4a5 (c4c5)       | a4a5                  | a4a5 (c4c5) (e4e5)        | a4a5 (e4e5)
        a4a5 (c4c5)       | a4a5 {mine} (c4c5)    | a4a5                      | a4a5 {mine}
        a4a5 (c4c5 a7a6)  | a4a5                  | a4a5 (c4c5 a7a6 {theirs}) | a4a5 (c4c5 a7a6 {theirs})
        a4a5 (c4c5)       | a4a5 (c4c5 {mine})    | a4a5                      | a4a5 (c4c5 {mine})
        a4a5 (c4c5)       | c4c5 (a4a5)           | a4a5 {theirs} (c4c5)      | c4c5 (a4a5 {theirs})
        a4a5 (c4c5)       | a4a5 {mine} (c4c5)    | c4c5 (a4a5)               | c4c5 (a4a5 {mine})
        a4a5              | a4a5 {mine}           | a4a5 (a4a5 a7a6)          | a4a5 {mine} (a4a5 a7a6)
        """)
    void eachCopysChangesAreKept(String base, String ours, String theirs, String merged) throws IOException {
        assertThat(moves(game(ours).mergedWith(game(theirs), game(base)))).isEqualTo(moves(game(merged)));
    }

    @Test
    void detailsAndTheResultMergeOneByOneAndOursWinsAConflict() throws IOException {
        Outcome drawn = Outcome.draw(Ending.AGREED);
        Game base = game("a4a5").withTags(Map.of("Event", "old", "Site", "old", "Round", "1", "Date", "old"));
        Game ours = base.withTags(Map.of("Event", "ours", "Site", "old", "Date", "old"));
        Game theirs = base.withTags(Map.of("Event", "theirs", "Site", "theirs", "Round", "1"))
                .withOutcome(drawn);

        Game merged = ours.mergedWith(theirs, base);

        assertThat(merged.tags()).isEqualTo(Map.of("Event", "ours", "Site", "theirs"));
        assertThat(merged.outcome()).contains(drawn);
    }

    @Test
    void aCopyThatBringsNothingGivesTheSameGame() throws IOException {
        Game ours = game("a4a5 {mine} (c4c5)");

        assertThat(ours.mergedWith(game("a4a5"), game("a4a5"))).isSameAs(ours);
        assertThat(ours.joinedWith(game("a4a5"))).isSameAs(ours);
    }

    @Test
    void aVeryLongLineIsMergedWithoutRecursion() {
        GameBuilder builder = new GameBuilder(RuleSet.FREE, Position.start());
        for (int i = 0; i < 20_000; i++) {
            builder.play(builder.state().pass());
        }
        builder.annotate(Notes.NONE.withComments(List.of("at last")));

        Game merged = Game.start(RuleSet.FREE, Position.start()).joinedWith(builder.build());

        assertThat(merged.nodeAt(Cursor.mainLine(20_000)).notes().comments()).containsExactly("at last");
    }
}
