package org.janggi.history.series;

import org.janggi.ui.controls.Ui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.text.Words;
import org.openide.util.NbBundle.Messages;

/** One game of the series, in three lines: who won, why, and from which setups. */
@Messages({
    "# {0} - player",
    "# {1} - side",
    "won={1} won · {0}",
    "# {0} - reason",
    "# {1} - moves",
    "reasonAndLength={0} · {1,choice,0#no moves|1#1 move|1<{1} moves}",
    "# {0} - reason",
    "onPoints={0}, on points",
    "# {0} - Cho's setup",
    "# {1} - Han's setup",
    "setups=Cho {0} · Han {1}",
    "givenPosition=From a given position"
})
final class GameRow extends JPanel implements ListCellRenderer<SeriesGame> {
    private final JLabel number = Ui.label("", "");
    private final JLabel verdict = Ui.label("", "");
    private final JLabel reason = Ui.label("", "");
    private final JLabel setups = Ui.label("", "");

    GameRow() {
        super(new BorderLayout(8, 0));
        setBorder(BorderFactory.createEmptyBorder(3, 12, 4, 8));
        JPanel lines = new JPanel(new GridLayout(0, 1));
        lines.setOpaque(false);
        lines.add(verdict);
        lines.add(reason);
        lines.add(setups);
        number.setVerticalAlignment(JLabel.TOP);
        add(number, BorderLayout.WEST);
        add(lines);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends SeriesGame> list, SeriesGame game, int index, boolean selected, boolean focused) {
        Side winner = game.outcome().winner();
        String why = Words.shortReason(game.outcome());
        int moves = game.game().end().moveCount();
        Font small = list.getFont().deriveFont(list.getFont().getSize2D() - 2);
        show(number, Integer.toString(game.number()), list.getFont(), "muted");
        show(verdict, verdict(game), list.getFont(), winner == null ? "text" : winner == Side.CHO ? "cho" : "han");
        show(
                reason,
                Bundle.reasonAndLength(game.outcome().onPoints() ? Bundle.onPoints(why) : why, moves),
                small,
                selected ? "text" : "muted");
        show(setups, setups(game), small, selected ? "text" : "muted");
        setBackground(Ui.color(selected ? "selection" : "panel"));
        setToolTipText(Words.name(game.game().rules()) + " · " + Words.reason(game.game()));
        getAccessibleContext()
                .setAccessibleName(String.join(", ", verdict.getText(), reason.getText(), setups.getText()));
        return this;
    }

    /** No width of its own, so that the list cuts a long line short rather than scroll sideways. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(1, super.getPreferredSize().height);
    }

    private static void show(JLabel label, String text, Font font, String color) {
        label.setText(text);
        label.setFont(font);
        label.setForeground(Ui.color(color));
    }

    private static String verdict(SeriesGame game) {
        Side winner = game.outcome().winner();
        return winner == null
                ? Words.verdict(game.outcome())
                : Bundle.won(Words.name(game.participant(winner)), Names.of(winner));
    }

    private static String setups(SeriesGame game) {
        Setup cho = Setup.shownBy(game.game().startPosition(), Side.CHO).orElse(null);
        Setup han = Setup.shownBy(game.game().startPosition(), Side.HAN).orElse(null);
        return cho == null || han == null ? Bundle.givenPosition() : Bundle.setups(Words.order(cho), Words.order(han));
    }
}
