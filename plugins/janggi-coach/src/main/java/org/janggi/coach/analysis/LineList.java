package org.janggi.coach.analysis;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.janggi.coach.ui.Parts;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.review.LineText;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The best lines, one to a row. A click or Enter chooses one. */
@Messages({"lines=Best lines", "# {0} - a score", "# {1} - moves", "row={0}: {1}"})
final class LineList extends JList<LineList.Row> {
    record Row(Score forCho, List<Move> moves, String text) {}

    private final DefaultListModel<Row> rows = new DefaultListModel<>();

    LineList(Consumer<List<Move>> chosen) {
        setModel(rows);
        setName("analysis.lines");
        getAccessibleContext().setAccessibleName(Bundle.lines());
        putClientProperty("FlatLaf.style", "background: $Janggi.panel");
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

        setFixedCellWidth(100);
        setCursor(java.awt.Cursor.getPredefinedCursor(java.awt.Cursor.HAND_CURSOR));
        setCellRenderer((list, row, index, selected, focused) -> cell(row, selected && focused));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    rowAt(event).ifPresent(row -> chosen.accept(row.moves()));
                }
            }
        });
        Parts.bind(
                this,
                "ENTER",
                () -> Optional.ofNullable(getSelectedValue()).ifPresent(row -> chosen.accept(row.moves())));
    }

    void show(List<Row> others) {
        int selected = Math.max(0, getSelectedIndex());
        rows.clear();
        rows.addAll(others);
        if (!others.isEmpty()) {
            setSelectedIndex(Math.min(selected, others.size() - 1));
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return rowAt(event).map(Row::text).orElse(null);
    }

    private Optional<Row> rowAt(MouseEvent event) {
        int index = locationToIndex(event.getPoint());
        return index >= 0 && getCellBounds(index, index).contains(event.getPoint())
                ? Optional.of(rows.get(index))
                : Optional.empty();
    }

    private JComponent cell(Row row, boolean selected) {
        JLabel score = new JLabel(LineText.score(row.forCho()));
        score.setFont(getFont().deriveFont(Font.BOLD));
        score.setForeground(Parts.color(row.forCho().value() < 0 ? Side.HAN : Side.CHO));
        score.setPreferredSize(
                new Dimension(score.getFontMetrics(score.getFont()).stringWidth("+00.00  "), 0));
        JPanel cell = new JPanel(new BorderLayout());
        cell.setBackground(Parts.color(selected ? "selection" : "panel"));
        cell.setBorder(BorderFactory.createEmptyBorder(3, 4, 3, 0));
        cell.add(score, BorderLayout.WEST);
        cell.add(new JLabel(row.text()));
        cell.getAccessibleContext().setAccessibleName(Bundle.row(score.getText(), row.text()));
        return cell;
    }
}
