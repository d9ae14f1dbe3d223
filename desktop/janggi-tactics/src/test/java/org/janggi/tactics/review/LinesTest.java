package org.janggi.tactics.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Score;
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
        assertThat(Lines.find(once, Games.moves("a4b4 i7h7 h1g3 h10g8"))).hasToString("[0, 1, 0, 0]");
        assertThat(Lines.add(once, Cursor.mainLine(1), line)).isSameAs(once);
    }

    @Test
    void scoresAreWrittenForCho() {
        assertThat(Stream.of(new Score(35), new Score(-120), Score.ofMate(-3), new Score(Score.WIN - 4))
                        .map(LineText::score))
                .containsExactly("+0.35", "−1.20", "#−3", "+∞");
    }
}
