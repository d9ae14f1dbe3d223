package org.janggi.board.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputMethodEvent;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class ImeBridgeTest {
    private final JPanel board = new JPanel();
    private final List<String> shown = new ArrayList<>();
    private final TypedLine line = new TypedLine(board, shown::add);
    private final ImeBridge composition = new ImeBridge(board, line);

    @Test
    void aSyllableShowsWhileItIsComposedAndArrivesOnce() {
        input("02", 2);
        input("ㅁ", 0);
        input("마", 0);
        input("마8", 2);
        input("3", 1);
        assertThat(shown).containsExactly("02", "02ㅁ", "02마", "02마8", "02마83");
        assertThat(line.take()).isEqualTo("02마83");
    }

    @Test
    void enterTakesAnUnfinishedSyllableToo() {
        input("한수쉼", 2);
        assertThat(line.take()).isEqualTo("한수쉼");
        assertThat(line.take()).isEmpty();
    }

    @Test
    void aSyllableThatIsCommittedAfterTheEnterDoesNotBeginTheNextMove() {
        input("ㅔㅁㄴㄴ", 3);
        assertThat(line.take()).isEqualTo("ㅔㅁㄴㄴ");
        input("ㄴ", 1);
        assertThat(line.take()).isEmpty();
    }

    @Test
    void theSameSyllableComposedAgainCounts() {
        input("ㅁ", 0);
        line.take();
        input("ㅁ", 0);
        input("ㅁ", 1);
        assertThat(line.take()).isEqualTo("ㅁ");
    }

    private void input(String text, int committed) {
        composition.inputMethodTextChanged(new InputMethodEvent(
                board,
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                0,
                new AttributedString(text).getIterator(),
                committed,
                null,
                null));
    }
}
