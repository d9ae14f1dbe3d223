package org.janggi.coach.analysis;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JPanel;
import org.janggi.coach.ui.Parts;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.openide.util.NbBundle.Messages;

/** The evaluation bar: Cho's share of the winning chances from the left, and Han's from the right. */
@Messages({
    "bar=Winning chances",
    "# {0} - a side",
    "# {1} - its chance, from 0 to 100",
    "share={0} {1}%",
    "# {0} - Cho's chance",
    "# {1} - Han's chance",
    "shares=Cho {0}%, Han {1}%"
})
final class ChanceBar extends JPanel {
    private static final int PADDING = 8;

    private double choShare = 0.5;

    ChanceBar() {
        setName("analysis.bar");
        setOpaque(false);

        getAccessibleContext().setAccessibleName(Bundle.bar());
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(100, getFontMetrics(getFont()).getHeight() + 6);
    }

    void show(Score forCho) {
        choShare = forCho.winChance();
        getAccessibleContext().setAccessibleDescription(Bundle.shares(percent(), 100 - percent()));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = Parts.smooth(graphics);
        int width = getWidth();
        int height = getHeight();
        RoundRectangle2D outline = new RoundRectangle2D.Double(0, 0, width, height, 8, 8);
        int split = (int) Math.round(width * choShare);
        pen.setColor(Parts.color(Side.HAN));
        pen.fill(outline);
        Graphics2D left = (Graphics2D) pen.create(0, 0, split, height);
        left.setColor(Parts.color(Side.CHO));
        left.fill(outline);
        left.dispose();
        pen.setColor(Parts.color("panel"));

        pen.setFont(getFont().deriveFont(Font.BOLD));
        FontMetrics metrics = pen.getFontMetrics();
        int baseline = (height - metrics.getHeight()) / 2 + metrics.getAscent();
        String han = Bundle.share(Names.of(Side.HAN), 100 - percent());
        String cho = Bundle.share(Names.of(Side.CHO), percent());
        // The divider would read as a letter inside the words.
        if (split > PADDING + metrics.stringWidth(cho) && split < width - PADDING - metrics.stringWidth(han)) {
            pen.fillRect(split - 1, 0, 2, height);
        }
        pen.drawString(cho, PADDING, baseline);
        pen.drawString(han, width - PADDING - metrics.stringWidth(han), baseline);
        pen.dispose();
    }

    private long percent() {
        return Math.round(100 * choShare);
    }
}
