package org.janggi.library.explorer;

import java.awt.Component;
import java.awt.GridLayout;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;
import org.janggi.engine.text.Words;
import org.janggi.library.games.GameRows;
import org.janggi.library.store.Details;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** A game on two lines, for a narrow window: who played, then how it ended and when. */
@Messages({
    "# {0} - Cho's name",
    "# {1} - Han's name",
    "pairing={0} – {1}",
    "unnamed=?",
    "# {0} - the players",
    "# {1} - the result, date and event",
    "gameSummary={0}, {1}"
})
final class GameCell extends JPanel implements TableCellRenderer {
    private final GameRows rows;
    private final JLabel players = Styles.label("", "");
    private final JLabel more = Styles.label("", "");

    GameCell(GameRows rows) {
        super(new GridLayout(2, 1));
        this.rows = rows;
        setBorder(BorderFactory.createEmptyBorder(3, 8, 3, 4));
        add(players);
        add(more);
    }

    @Override
    public Component getTableCellRendererComponent(
            JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
        Details game = rows.game(row).details();
        players.setText(Bundle.pairing(name(game.cho()), name(game.han())));
        players.setForeground(Styles.color("text"));
        more.setText(Stream.of(GameRows.name(game.result()), game.date(), game.event())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
        more.setForeground(Styles.color("muted"));
        setBackground(Styles.color(selected ? "selection" : "panel"));
        getAccessibleContext().setAccessibleName(Bundle.gameSummary(players.getText(), more.getText()));
        return this;
    }

    private static String name(String player) {
        return player.isEmpty() ? Bundle.unnamed() : Words.playerName(player);
    }
}
