package org.janggi.board.setup;

import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import org.janggi.board.art.Look;
import org.janggi.board.art.Picture;
import org.janggi.board.art.Still;
import org.janggi.engine.rules.Position;

/** The board as the choices would set it up. */
final class Preview extends JComponent {
    private final Still still = new Still();
    private Picture picture = Picture.EMPTY;
    private Look look = Look.PLAIN;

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
