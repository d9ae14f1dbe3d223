package org.janggi.board.setup;

import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import org.janggi.engine.rules.Position;
import org.janggi.ui.art.Look;
import org.janggi.ui.art.Picture;
import org.janggi.ui.art.Still;
import org.openide.util.NbBundle.Messages;

/** The board as the choices would set it up. */
@Messages("preview=Picture of the start position")
final class Preview extends JLabel {
    private final Still still = new Still();
    private Picture picture = Picture.EMPTY;
    private Look look = Look.PLAIN;

    Preview() {
        getAccessibleContext().setAccessibleName(Bundle.preview());
    }

    void setLook(Look wanted) {
        look = wanted;
        repaint();
    }

    void show(Position position) {
        picture = Picture.of(position.pieces());
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        still.paint((Graphics2D) g, getWidth(), getHeight(), picture, look);
    }
}
