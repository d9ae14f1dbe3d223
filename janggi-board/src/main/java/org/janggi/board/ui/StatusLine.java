package org.janggi.board.ui;

import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import org.janggi.engine.remote.Status;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** A player's {@link Status} in words, after a dot that is full, hollow or crossed out. */
public final class StatusLine extends JPanel {
    private static final int INDENT = 15;

    private final Paragraph words = new Paragraph("", "font: -1");
    private Status.Level level = Status.Level.GOOD;

    public StatusLine(String name) {
        super(new Stack(0));
        setOpaque(false);
        setVisible(false);
        setBorder(BorderFactory.createEmptyBorder(0, INDENT, 0, 0));
        add(Ui.named(words, name));
    }

    public void show(Optional<Status> status) {
        setVisible(status.isPresent());
        status.ifPresent(shown -> {
            words.setText(shown.words());
            level = shown.level();
            Ui.styled(words, "font: -1; foreground: $Janggi." + colorName());
            repaint();
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double top = words.getFont().getSize2D() * 0.69 - 4;
        Shape dot = new Ellipse2D.Double(1, top, 8, 8);
        Canvas.draw(graphics, g -> {
            g.setColor(Ui.color(colorName()));
            g.setStroke(new BasicStroke(1.8f));
            switch (level) {
                case GOOD -> g.fill(dot);
                case WAITING -> g.draw(dot);
                case LOST -> {
                    g.draw(new Line2D.Double(1, top, 9, top + 8));
                    g.draw(new Line2D.Double(1, top + 8, 9, top));
                }
            }
        });
    }

    private String colorName() {
        return switch (level) {
            case GOOD -> "accentText";
            case WAITING -> "warning";
            case LOST -> "alert";
        };
    }
}
