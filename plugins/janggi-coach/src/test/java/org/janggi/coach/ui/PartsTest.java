package org.janggi.coach.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.FontMetrics;
import javax.swing.JButton;
import org.janggi.coach.review.Games;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.LineText;
import org.junit.jupiter.api.Test;

class PartsTest {
    @Test
    void aMoveIsNeverBrokenAcrossRows() {
        String move = LineText.move(Games.game("a4b4").end(), Notation.COORDINATES);
        Prose prose = new Prose();
        prose.setText("Cho played " + move + " here.");
        FontMetrics metrics = prose.getFontMetrics(prose.getFont());

        for (int width = metrics.stringWidth(move); width < metrics.stringWidth(prose.getText()); width++) {
            prose.setSize(width, 0);
            assertThat(prose.rows()).hasSizeGreaterThan(1).anyMatch(row -> row.contains(move));
        }
    }

    @Test
    void buttonsThatDoNotFitGoToAnotherRow() {
        JButton first = new JButton("Show answer");
        JButton second = new JButton("Next");
        ButtonRow row = new ButtonRow(first, second);

        row.setSize(first.getPreferredSize().width + 10, 100);
        row.doLayout();

        assertThat(second.getY()).isGreaterThan(first.getHeight());
        assertThat(row.getPreferredSize().height).isEqualTo(second.getY() + second.getHeight());
    }
}
