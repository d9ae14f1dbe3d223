package org.janggi.history.moves;

import org.janggi.ui.controls.Tables;
import org.janggi.ui.controls.Ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.InputMap;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.janggi.history.review.ReviewActions;
import org.jspecify.annotations.Nullable;
import org.openide.util.Utilities;

/** The list of moves. Its selection is the session's cursor: choosing a cell only asks the session to show it. */
final class MoveTable extends JTable {
    private static final int TURN_WIDTH = 46;
    private static final int PAGE = 10;

    private final Session session;
    private final MoveRows rows;
    private final RowPainter painter = new RowPainter(this);
    private int fittedWidth;

    MoveTable(Session session) {
        this.session = session;
        rows = new MoveRows(session.snapshot().game());
        setName("history.moves");
        setModel(rows);
        setOpaque(false);
        setComponentPopupMenu(new JPopupMenu());

        setIntercellSpacing(new Dimension());
        setShowGrid(false);
        setFillsViewportHeight(true);
        setCellSelectionEnabled(true);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Tables.letTabLeave(this);
        setDefaultRenderer(Object.class, new MoveCell(rows));
        getTableHeader().setDefaultRenderer(new MoveCell(rows));
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        getTableHeader()
                .putClientProperty("FlatLaf.style", "background: $Janggi.panel; bottomSeparatorColor: $Janggi.panel");
        Ui.fitToText(this, () -> {
            setRowHeight(Ui.scaled(26));
            getColumnModel().getColumn(MoveRows.TURN_COLUMN).setMaxWidth(Ui.scaled(TURN_WIDTH));
            fitComments();
        });
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (getWidth() != fittedWidth) {
                    fitComments();
                }
            }
        });
        // The table's own keys would hide the menus' shortcuts.
        setInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, new InputMap() {
            @Override
            public void setParent(@Nullable InputMap ofTheTheme) {}
        });
        Ui.bind(this, "LEFT", () -> session.send(Command.PREVIOUS));
        Ui.bind(this, "RIGHT", () -> session.send(Command.NEXT));
        Ui.bind(this, "UP", () -> step(-1));
        Ui.bind(this, "DOWN", () -> step(1));
        Ui.bind(this, "PAGE_UP", () -> step(-PAGE));
        Ui.bind(this, "PAGE_DOWN", () -> step(PAGE));
        Ui.bind(this, "HOME", () -> session.send(Command.FIRST));
        Ui.bind(this, "END", () -> session.send(Command.LAST));
        // A binding would use the key up, and it has yet to take the focus to the board.
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE
                        && !event.isConsumed()
                        && session.snapshot().stage() == Stage.LOOKING_BACK) {
                    session.send(Command.RETURN);
                }
            }
        });
    }

    void show(Snapshot snapshot, Notation notation) {
        if (rows.show(snapshot.game(), notation)) {
            fitComments();
        }
        GameState state = snapshot.state();
        Integer row = rows.rowOf(state).orElse(null);
        if (row == null) {
            clearSelection();
            scrollRectToVisible(new Rectangle());
            return;
        }
        if (row + 1 < getRowCount() && rows.row(row + 1) instanceof Outline.Comment) {
            scrollRectToVisible(getCellRect(row + 1, 0, true));
        }
        super.changeSelection(row, MoveRows.columnOf(state), false, false);
    }

    @Override
    public void changeSelection(int row, int column, boolean toggle, boolean extend) {
        if (row >= 0 && row < getRowCount()) {
            session.show(rows.nearest(row, column).cursor());
        }
    }

    /** The menu is about the move that was clicked, or from the keyboard about the one on view. */
    @Override
    public @Nullable Point getPopupLocation(@Nullable MouseEvent event) {
        if (event != null) {
            changeSelection(rowAtPoint(event.getPoint()), columnAtPoint(event.getPoint()), false, false);
        }
        JPopupMenu menu = getComponentPopupMenu();
        menu.removeAll();
        Action[] actions = Utilities.actionsForPath(ReviewActions.MENU).toArray(Action[]::new);
        Stream.of(Utilities.actionsToPopup(actions, this).getComponents()).forEach(menu::add);
        return null;
    }

    @Override
    protected void paintComponent(Graphics g) {
        Rectangle clip = g.getClipBounds();
        g.setColor(getBackground());
        g.fillRect(clip.x, clip.y, clip.width, clip.height);
        for (int row = rowAtPoint(clip.getLocation()); row >= 0 && row < getRowCount(); row++) {
            Rectangle area = getCellRect(row, 0, true);
            if (area.y > clip.getMaxY()) {
                break;
            }
            painter.paint(g, rows.row(row), area);
        }
        super.paintComponent(g);
    }

    private void fitComments() {
        fittedWidth = getWidth();
        for (int row = 0; row < getRowCount(); row++) {
            if (rows.row(row) instanceof Outline.Comment comment) {
                setRowHeight(row, painter.heightOf(comment));
            }
        }
    }

    /** Goes up or down by rows of moves, and so into and out of variations. */
    private void step(int count) {
        Snapshot snapshot = session.snapshot();
        int row = rows.rowOf(snapshot.state()).orElse(-1);
        int left = Math.abs(count);
        while (left > 0) {
            row += Integer.signum(count);
            if (row < 0 || row >= getRowCount()) {
                session.show(row < 0 ? Cursor.START : snapshot.game().endOfLine(snapshot.cursor()));
                return;
            }
            left -= rows.row(row) instanceof Outline.Pair ? 1 : 0;
        }
        changeSelection(row, MoveRows.columnOf(snapshot.state()), false, false);
    }
}
