package org.janggi.board.cards;

import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.board.ui.StatusLine;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Words;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** One side's name, turn, points, status, clock and captures. Its glow is painted, not animated, so that it costs nothing. */
@Messages({
    "# {0} - side",
    "cardName={0}’s card",
    "# {0} - side",
    "clockName={0}’s clock",
    "toMove=to move",
    "pointsTip=Points still on the board"
})
public final class PlayerCard extends JPanel {
    /** The room around the card for its glow. */
    public static final int GLOW = 6;

    private final Side side;
    private final JLabel player = Ui.label("", "");
    private final JLabel emblem = new JLabel();
    private final JLabel turn = Ui.label("", "foreground: $Janggi.accentText; font: bold -1");
    private final JLabel points = Ui.label("", "font: bold +6");
    private final CapturedPieces captured = new CapturedPieces();
    private final StatusLine status;
    private final ClockFace clock;
    private boolean toMove;
    private boolean turned;
    private boolean compact;

    public PlayerCard(Side side) {
        super(new Stack(4));
        this.side = side;
        String name = "card." + side.name().toLowerCase(Locale.ROOT);
        status = new StatusLine(name + ".status");
        clock = new ClockFace(side, name);
        setName(name);
        getAccessibleContext().setAccessibleName(Bundle.cardName(Words.side(side)));
        clock.getAccessibleContext().setAccessibleName(Bundle.clockName(Words.side(side)));
        setOpaque(false);
        applySize();
        points.setToolTipText(Bundle.pointsTip());

        JPanel title = Ui.panel(new BorderLayout(6, 0), Ui.named(turn, name + ".turn"));
        title.add(Ui.label(Names.of(side), "font: bold +4"), BorderLayout.WEST);
        title.add(Ui.named(points, name + ".points"), BorderLayout.EAST);
        JPanel words = Ui.panel(new BorderLayout(), title);
        words.add(Ui.named(player, name + ".player"), BorderLayout.SOUTH);
        JPanel heading = Ui.panel(new BorderLayout(6, 0), words);
        heading.add(emblem, BorderLayout.WEST);
        add(heading);
        add(status);
        add(clock);
        add(Ui.named(captured, name + ".captured"));
    }

    /** In a low window the card gives up room to the messages. */
    public void setCompact(boolean wanted) {
        if (wanted != compact) {
            compact = wanted;
            applySize();
        }
    }

    private void applySize() {
        int padding = GLOW + (compact ? 4 : 9);
        setBorder(BorderFactory.createEmptyBorder(padding, GLOW + 10, padding, GLOW + 10));
        emblem.setIcon(PiecesIcon.of(new Piece(side, PieceKind.GENERAL), compact ? 34 : 40));
        captured.setCompact(compact);
        clock.setCompact(compact);
    }

    /** @param turnRound whether the card faces a player sitting opposite */
    public void show(Snapshot snapshot, boolean turnRound) {
        GameState state = snapshot.state();
        boolean ended =
                snapshot.game().outcome().isPresent() && snapshot.game().end().equals(state);
        boolean nowToMove =
                state.sideToMove() == side && !ended && state.outcome().isEmpty();
        player.setText(Words.name(snapshot.participant(side)));
        turn.setText(nowToMove ? Bundle.toMove() : "");
        points.setText(Words.points(state.points(side)));
        status.show(snapshot.status(side));
        clock.show(snapshot.clocks().orElse(null), snapshot.isPaused() && snapshot.stage() != Stage.REVIEW);
        captured.setPieces(state.capturedBy(side));
        if (nowToMove != toMove || turnRound != turned) {
            toMove = nowToMove;
            turned = turnRound;
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Shape card = new RoundRectangle2D.Double(GLOW, GLOW, getWidth() - 2.0 * GLOW, getHeight() - 2.0 * GLOW, 18, 18);
        Color accent = Ui.color("accent");
        Canvas.draw(graphics, g -> {
            for (int reach = GLOW; toMove && reach > 0; reach -= 2) {
                g.setColor(Canvas.faded(accent, 0.13));
                g.setStroke(new BasicStroke(2f * reach));
                g.draw(card);
            }
            g.setColor(Ui.color("card"));
            g.fill(card);
            g.setColor(toMove ? accent : Ui.color("line"));
            g.setStroke(new BasicStroke(toMove ? 2 : 1));
            g.draw(card);
        });
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        if (turned) {
            g.transform(AffineTransform.getQuadrantRotateInstance(2, getWidth() / 2.0, getHeight() / 2.0));
        }
        super.paintChildren(g);
        g.dispose();
    }

    /** A turned label is not where Swing thinks it is, so any change repaints the whole card. */
    @Override
    protected boolean isPaintingOrigin() {
        return turned;
    }

    @Override
    public void paintImmediately(int x, int y, int width, int height) {
        super.paintImmediately(0, 0, getWidth(), getHeight());
    }
}
