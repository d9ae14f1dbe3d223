package org.janggi.board.result;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.engine.session.Series;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** Wins, losses and draws, a row for each player. */
@Messages({"wins=Wins", "losses=Losses", "draws=Draws"})
final class TallyTable extends JPanel {
    private static final int NUMBER_WIDTH = 62;
    private static final String HEADING = "foreground: $Janggi.muted; font: -1";

    TallyTable() {
        super(new Stack(4));
        setName("result.tally");
        setOpaque(false);
    }

    void show(List<Series.Standing> standings) {
        removeAll();
        add(row(Bundle.seriesToday(), HEADING, HEADING, Bundle.wins(), Bundle.losses(), Bundle.draws()));
        for (Series.Standing standing : standings) {
            add(row(
                    Words.name(standing.participant()),
                    "font: +1",
                    "font: bold +4",
                    standing.wins(),
                    standing.losses(),
                    standing.draws()));
        }
        revalidate();
    }

    private static JPanel row(String name, String nameStyle, String cellStyle, Object... cells) {
        JPanel numbers = new JPanel(new GridLayout(1, cells.length)) {
            @Override
            public Dimension getPreferredSize() {
                Dimension size = super.getPreferredSize();
                return new Dimension(Math.max(cells.length * Ui.scaled(NUMBER_WIDTH), size.width), size.height);
            }
        };
        numbers.setOpaque(false);
        for (Object cell : cells) {
            JLabel label = Ui.label(cell.toString(), cellStyle);
            label.setHorizontalAlignment(SwingConstants.CENTER);

            numbers.add(label);
        }
        JPanel row = Ui.panel(new BorderLayout(8, 0), Ui.label(name, nameStyle));
        row.add(numbers, BorderLayout.EAST);
        return row;
    }
}
