package org.janggi.history.series;

import org.janggi.ui.controls.Ui;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.engine.session.Series;
import org.janggi.engine.text.Words;
import org.openide.util.NbBundle.Messages;

/** Everyone's wins, losses and draws. */
@Messages({"wins=Wins", "losses=Losses", "draws=Draws", "noGames=No games finished yet"})
final class Tally extends JPanel {
    private static final String HEADING = "foreground: $Janggi.muted; font: -2";

    Tally() {
        super(new GridBagLayout());
        setName("series.tally");
        setBorder(BorderFactory.createEmptyBorder(8, 12, 6, 12));
    }

    void show(List<Series.Standing> standings) {
        removeAll();
        if (standings.isEmpty()) {
            add(Ui.label(Bundle.noGames(), "foreground: $Janggi.muted; border: 16,0,16,0"));
        } else {
            addRow("", HEADING, HEADING, Bundle.wins(), Bundle.losses(), Bundle.draws());
        }
        for (Series.Standing standing : standings) {
            String name = Words.name(standing.participant());
            addRow(
                    name,
                    "font: bold +4; foreground: $Janggi.accentText",
                    "font: +4",
                    standing.wins(),
                    standing.losses(),
                    standing.draws());
        }
        revalidate();
        repaint();
    }

    private void addRow(String name, String firstStyle, String style, Object... cells) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = getComponentCount() / (cells.length + 1);
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        JLabel label = Ui.label(name, "");
        // A long name is cut short rather than push the numbers out.
        Ui.fitToText(label, () -> label.setPreferredSize(new Dimension(1, Ui.scaled(20))));
        add(label, place);
        place.weightx = 0;
        place.fill = GridBagConstraints.NONE;
        place.insets = new Insets(0, 10, 0, 0);
        for (int i = 0; i < cells.length; i++) {
            add(Ui.label(cells[i].toString(), i == 0 ? firstStyle : style), place);
        }
    }
}
