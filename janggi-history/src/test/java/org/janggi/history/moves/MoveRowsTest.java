package org.janggi.history.moves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.text.Notation;
import org.junit.jupiter.api.Test;

class MoveRowsTest {
    private static final String TREE =
            "{Start} 1. Pa5! (1. Pi5 Pi6 (1... Pa6 {Other wing}) 2. Pxi6) ({Or} 1. Pc5) 1... Pi6?? 2. Pa6 Pi5 *";

    @Test
    void variationsAndCommentsFollowTheMoveThatTheyAreAbout() throws IOException {
        assertThat(lines(rows(TREE)))
                .containsExactly(
                        "0  Start ",
                        "0 1 Pa5! ",
                        "1 1 Pi5 Pi6",
                        "2 1 … Pa6",
                        "2  Other wing ",
                        "1 2 Pxi6 ",
                        "1  Or ",
                        "1 1 Pc5 ",
                        "0 1 … Pi6??",
                        "0 2 Pa6 Pi5");
    }

    @Test
    void koreanNotationNumbersEveryMove() throws IOException {
        Game game = game("1. Pa5 Pi6 (1... Pa6) 2. Pc5 Pi5 3. Pe5 *");
        MoveRows rows = new MoveRows(game);
        rows.show(game, Notation.KOREAN);
        assertThat(IntStream.range(0, rows.getRowCount()).mapToObj(row -> rows.getValueAt(row, MoveRows.TURN_COLUMN)))
                .containsExactly("1", "2", "3", "5");
    }

    @Test
    void eachCellLeadsToItsOwnMove() throws IOException {
        Game game = game(TREE);
        MoveRows rows = new MoveRows(game);
        for (int row = 1; row < rows.getRowCount(); row++) {
            for (int column = 0; column < 3; column++) {
                Outline.Place place = rows.nearest(row, column);
                GameState state = game.nodeAt(place.cursor()).state();
                assertThat(state).isSameAs(place.node().state());
                assertThat(rows.nearest(rows.rowOf(state).orElseThrow(), MoveRows.columnOf(state))
                                .node())
                        .isSameAs(place.node());
            }
        }
    }

    @Test
    void aVeryLongLineNeedsNoDeepStack() throws IOException {
        MoveRows rows = rows("Ra2 Ra9 Ra1 Ra10 ".repeat(2400) + "*");
        assertThat(rows.getRowCount()).isEqualTo(4800);
        assertThat(rows.nearest(4799, 2).cursor().depth()).isEqualTo(9600);
    }

    private static Game game(String moves) throws IOException {
        return Pgn.read("[Variant \"Janggi\"]\n[Rules \"capture\"]\n\n" + moves);
    }

    private static MoveRows rows(String moves) throws IOException {
        MoveRows rows = new MoveRows(game("*"));
        rows.show(game(moves), Notation.ALGEBRAIC);
        return rows;
    }

    private static List<String> lines(MoveRows rows) {
        return IntStream.range(0, rows.getRowCount())
                .mapToObj(row -> rows.row(row).first().level() + " " + rows.getValueAt(row, 0) + " "
                        + rows.getValueAt(row, 1) + " " + rows.getValueAt(row, 2))
                .toList();
    }
}
