package org.janggi.history.moves;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.table.TableCellRenderer;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.history.ui.Styles;
import org.jspecify.annotations.Nullable;

/** The list of moves. Its selection is the session's cursor: choosing a cell only asks the session to show it. */
final class MoveTable extends JTable {
    private static final int TURN_WIDTH = 48;
    private static final int PAGE = 20;

    private final Session session;
    private final MoveRows rows = new MoveRows();

    MoveTable(Session session) {
        this.session = session;
        setName("history.moves");
        setModel(rows);
        setRowHeight(26);
        setIntercellSpacing(new Dimension());
        setShowGrid(false);
        setFillsViewportHeight(true);
        setCellSelectionEnabled(true);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        setDefaultRenderer(Object.class, new MoveCell(false));
        getTableHeader().setDefaultRenderer(new MoveCell(true));
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        getTableHeader()
                .putClientProperty("FlatLaf.style", "background: $Janggi.panel; bottomSeparatorColor: $Janggi.panel");
        getColumnModel().getColumn(MoveRows.TURN_COLUMN).setMaxWidth(TURN_WIDTH);
        bind("LEFT", () -> session.send(Command.PREVIOUS));
        bind("RIGHT", () -> session.send(Command.NEXT));
        bind("UP", () -> step(-2));
        bind("DOWN", () -> step(2));
        bind("PAGE_UP", () -> step(-PAGE));
        bind("PAGE_DOWN", () -> step(PAGE));
        bind("HOME", () -> session.send(Command.FIRST));
        bind("END", () -> session.send(Command.LAST));
        bind("ESCAPE", () -> session.send(Command.RETURN));
        bind("ENTER", () -> {});
    }

    void show(Snapshot snapshot) {
        rows.setGame(snapshot.game());
        int number = snapshot.cursor().depth();
        if (number == 0) {
            clearSelection();
            scrollRectToVisible(new Rectangle());
        } else {
            MoveRows.Cell cell = rows.cellOf(number);
            super.changeSelection(cell.row(), cell.column(), false, false);
        }
    }

    @Override
    public void changeSelection(int row, int column, boolean toggle, boolean extend) {
        rows.stateAt(row, Math.max(column, MoveRows.TURN_COLUMN + 1))
                .ifPresent(state -> session.show(Cursor.mainLine(state.moveCount())));
    }

    private void step(int moves) {
        Snapshot snapshot = session.snapshot();
        Cursor cursor = snapshot.cursor();
        int last = snapshot.game().endOfLine(cursor).depth();
        session.show(cursor.at(Math.max(0, Math.min(last, cursor.depth() + moves))));
    }

    private void bind(String key, Runnable action) {
        getInputMap(WHEN_FOCUSED).put(KeyStroke.getKeyStroke(key), key);
        getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    private static final class MoveCell extends JLabel implements TableCellRenderer {
        private final boolean heading;
        private boolean current;

        MoveCell(boolean heading) {
            this.heading = heading;
            setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 6));
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
            boolean turn = column == MoveRows.TURN_COLUMN;
            current = selected && !heading;
            setText(value == null ? "" : value.toString());
            setHorizontalAlignment(turn ? RIGHT : LEFT);
            setFont(heading ? table.getFont().deriveFont(Font.BOLD) : table.getFont());
            setForeground(Styles.color(turn ? "muted" : !heading ? "text" : column == 1 ? "cho" : "han"));
            return this;
        }

        @Override
        protected void paintComponent(Graphics g) {
            if (current) {
                ((Graphics2D) g).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                g.setColor(Styles.color("selection"));
                g.fillRoundRect(0, 1, getWidth() - 4, getHeight() - 2, 10, 10);
            }
            super.paintComponent(g);
        }
    }
}
