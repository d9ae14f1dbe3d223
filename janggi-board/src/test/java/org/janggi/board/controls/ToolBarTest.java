package org.janggi.board.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.Action;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolBarTest {
    @ParameterizedTest
    @CsvSource({"Go, Stop for a while", "Stop for a while, Go"})
    void aButtonIsAsWideAsItsLongestNameWhicheverComesFirst(String first, String second) {
        Action changing = action(first);
        changing.putValue(ToolBar.NAMES, List.of(first, second));
        ToolBar bar = new ToolBar(List.of(changing, action("Stop for a while")));
        int longest = bar.getComponent(1).getPreferredSize().width;

        assertThat(bar.getComponent(0).getPreferredSize().width).isEqualTo(longest);
        changing.putValue(Action.NAME, second);
        assertThat(bar.getComponent(0).getPreferredSize().width).isEqualTo(longest);
    }

    private static Action action(String name) {
        return new AbstractAction(name) {
            @Override
            public void actionPerformed(ActionEvent event) {}
        };
    }
}
