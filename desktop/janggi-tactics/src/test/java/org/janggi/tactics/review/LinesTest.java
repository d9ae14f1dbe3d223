package org.janggi.tactics.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void aLineBeyondTheLastMoveLeavesTheGameAsLongAsItWas() {
        List<Move> line = Games.moves("i7h7 h1g3 h10g8");
        Game once = Lines.add(Games.game("a4b4 i7h7"), Cursor.mainLine(1), line);

        assertThat(once.end().moveCount()).isEqualTo(2);
        assertThat(once.nodeAt(Cursor.mainLine(1).child(1).at(4)).state().moves())
                .isEqualTo(Games.moves("a4b4 i7h7 h1g3 h10g8"));
        assertThat(Lines.add(once, Cursor.mainLine(1), line)).isSameAs(once);
    }
}
