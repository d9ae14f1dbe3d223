package org.janggi.board.position;

import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** The editor's tools. A piece is chosen with a click, or dragged straight onto the board. */
@Messages({"moveTool=Move", "removeTool=Remove"})
final class Palette extends JPanel {
    private static final String CHOSEN = "; borderColor: $Janggi.accent; borderWidth: 2";

    private final ButtonGroup group = new ButtonGroup();
    private final EditorBoard board;

    Palette(EditorBoard board, BiConsumer<Point, Piece> dropped) {
        super(new Stack(4));
        this.board = board;
        setOpaque(false);
        for (Side side : List.of(Side.HAN, Side.CHO)) {
            JPanel row = Ui.panel(new GridLayout(1, 0, 4, 0));
            for (PieceKind kind : PieceKind.values()) {
                row.add(pieceButton(new Piece(side, kind), dropped));
            }
            add(row);
        }
        JToggleButton move = choosing(Tool.Hand.MOVE, new JToggleButton(Bundle.moveTool()));
        add(Ui.panel(
                new GridLayout(1, 0, 4, 0), move, choosing(Tool.Hand.REMOVE, new JToggleButton(Bundle.removeTool()))));
        move.setSelected(true);
    }

    private JToggleButton pieceButton(Piece piece, BiConsumer<Point, Piece> dropped) {
        JToggleButton button = new JToggleButton(PiecesIcon.of(piece, 36));
        button.setToolTipText(Names.of(piece));
        button.getAccessibleContext().setAccessibleName(Names.of(piece));
        button.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                button.setSelected(true);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                board.view().pointUnder(event).ifPresent(point -> dropped.accept(point, piece));
            }
        });
        return choosing(new Tool.Place(piece), Ui.named(button, "editor." + piece.side() + "." + piece.kind()));
    }

    private JToggleButton choosing(Tool tool, JToggleButton button) {
        String style = "margin: 4,0,4,0";
        button.addItemListener(event -> {
            Ui.styled(button, button.isSelected() ? style + CHOSEN : style);
            if (button.isSelected()) {
                board.setTool(tool);
            }
        });
        group.add(button);
        return Ui.styled(button, style);
    }
}
