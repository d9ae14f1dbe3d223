package org.janggi.library.explorer;

import java.awt.Component;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;
import org.janggi.engine.rules.Side;
import org.janggi.library.query.Column;
import org.janggi.library.query.Details;
import org.janggi.library.query.SideResult;
import org.janggi.library.ui.GameRows;
import org.janggi.library.ui.GameText;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;

/** A game on two lines, for a narrow window: who played, then how it ended and when. */
final class GameCell extends JPanel implements TableCellRenderer {
    private final GameRows rows;
    private final JLabel players = Ui.label("", "");
    private final JLabel more = Ui.label("", "");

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
        Details game = rows.games().get(row).details();
        players.setText(GameText.player(game, Side.CHO) + " – " + GameText.player(game, Side.HAN));
        players.setForeground(Ui.color("text"));
        more.setText(GameText.joined(
                GameText.result(SideResult.of(game.outcome(), Side.CHO)),
                GameText.of(game, Column.DATE),
                GameText.of(game, Column.EVENT)));
        more.setForeground(Ui.color("muted"));
        setBackground(Ui.color(selected ? "selection" : "panel"));
        getAccessibleContext().setAccessibleName(GameText.joined(players.getText(), more.getText()));
        return this;
    }
}
