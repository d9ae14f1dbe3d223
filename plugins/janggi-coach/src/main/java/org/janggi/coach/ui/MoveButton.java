package org.janggi.coach.ui;

import java.awt.Cursor;
import java.util.Objects;
import javax.swing.JButton;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.text.Notation;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Ui;
import org.jspecify.annotations.Nullable;

/** A move in running text, with its piece as a small disc. */
public final class MoveButton extends JButton {
    private @Nullable Piece piece;

    public MoveButton(String name, Runnable chosen) {
        setName(name);
        putClientProperty("JButton.buttonType", "toolBarButton");
        Ui.styled(this, "margin: 1,1,1,2; iconTextGap: 2");
        setRequestFocusEnabled(false);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        addActionListener(event -> chosen.run());
        Ui.bind(this, "ENTER", chosen);
        Ui.fitToText(this, this::fitIcon);
    }

    /** Shows the move that led to a state. */
    public void show(GameState after, Notation notation) {
        Move move = Objects.requireNonNull(after.lastMove());
        String text = notation.format(after);
        piece = after.position().pieceAt(move.to());
        // The disc stands for the piece's letter.
        setText(notation == Notation.COORDINATES && !move.isPass() ? text.substring(text.indexOf(' ') + 1) : text);
        getAccessibleContext().setAccessibleName(piece == null ? text : Names.of(piece) + " " + getText());
        fitIcon();
    }

    private void fitIcon() {
        setIcon(piece == null ? null : PiecesIcon.of(piece, Math.round(getFont().getSize2D() * 1.3f)));
    }
}
