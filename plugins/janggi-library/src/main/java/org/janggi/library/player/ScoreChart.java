package org.janggi.library.player;

import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.janggi.library.query.Period;
import org.janggi.library.query.PlayerReport;
import org.janggi.library.ui.ResultBar;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** The score in each period, as columns. */
@Messages({"# {0} - a period", "# {1} - the score", "# {2} - the games", "periodScore={0}: score {1}, games {2}"})
final class ScoreChart extends JPanel {
    private static final int LEAST_COLUMNS = 8;

    ScoreChart(List<PlayerReport.Figure<Period>> periods, FigureLinks links) {
        super(new GridLayout(1, 0));
        setOpaque(false);
        for (PlayerReport.Figure<Period> period : periods) {
            String score = ResultChart.score(period.results());
            JButton column = links.link(
                    period.subject().first().toString(), period.subject().toString(), period.conditions());
            String words =
                    Bundle.periodScore(period.subject(), score, period.results().games());
            column.setToolTipText(words);
            column.getAccessibleContext().setAccessibleName(words);
            column.setIcon(new ColumnIcon(period.results().score().orElse(0), score));
            column.setHorizontalTextPosition(JButton.CENTER);
            column.setVerticalTextPosition(JButton.BOTTOM);
            add(Ui.styled(column, "margin: 2,0,2,0; minimumWidth: 0; font: -2"));
        }
        while (getComponentCount() < LEAST_COLUMNS) {
            add(new JLabel());
        }
    }

    /** A column under its label, with a line at an even score. */
    private record ColumnIcon(double share, String label) implements Icon {
        @Override
        public void paintIcon(Component button, Graphics g, int x, int y) {
            FontMetrics metrics = button.getFontMetrics(button.getFont());
            int full = getIconHeight() - metrics.getHeight();
            int bottom = y + getIconHeight();
            int height = Math.max(2, (int) Math.round(share * full));
            g.setColor(Ui.color("line"));
            g.fillRect(0, bottom - full / 2, button.getWidth(), 1);
            g.setColor(Ui.color(ResultBar.PLAYER.get(0)));
            g.fillRect(x, bottom - height, getIconWidth(), height);
            g.setColor(Ui.color("text"));
            BasicGraphicsUtils.drawString(
                    (JComponent) button,
                    (Graphics2D) g,
                    label,
                    x + (getIconWidth() - metrics.stringWidth(label)) / 2f,
                    bottom - height - metrics.getDescent());
        }

        @Override
        public int getIconWidth() {
            return Ui.scaled(30);
        }

        @Override
        public int getIconHeight() {
            return Ui.scaled(110);
        }
    }
}
