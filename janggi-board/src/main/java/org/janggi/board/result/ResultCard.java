package org.janggi.board.result;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Words;
import org.janggi.ui.art.Canvas;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** Who won and why, the tally, and what to do next. It takes no focus, so a spare Enter cannot dismiss it. */
public final class ResultCard extends JPanel {
    private static final int CARD_WIDTH = 440;
    private static final int GAP = 8;

    /** Long enough to see the last move land, and for a double click to miss the buttons. */
    private static final int DELAY_MILLIS = 450;

    private final Session session;
    private final JPanel card = Ui.panel(new Stack(GAP));
    private final JLabel emblem = new JLabel("", SwingConstants.CENTER);
    private final Paragraph verdict = centred("result.verdict", "font: bold +12");
    private final Paragraph winner = centred("result.winner", "font: +2");
    private final Paragraph reason = centred("result.reason", "foreground: $Janggi.muted");
    private final TallyTable tally = new TallyTable();
    private final NextSteps buttons;
    private final SharePanel sharing = new SharePanel();
    private final Timer appearing = new Timer(DELAY_MILLIS, event -> setVisible(true));

    public ResultCard(Session session) {
        super(null);
        this.session = session;
        setName("result");
        setOpaque(false);
        setVisible(false);
        // Keeps clicks from the board below.
        addMouseListener(new MouseAdapter() {});
        appearing.setRepeats(false);
        card.setBorder(BorderFactory.createEmptyBorder(20, 24, 22, 24));
        buttons = new NextSteps(session, this::share);
        Stream.of(
                        emblem,
                        verdict,
                        winner,
                        reason,
                        new JSeparator(),
                        tally,
                        Box.createVerticalStrut(2),
                        buttons,
                        sharing)
                .forEach(card::add);
        add(card);
    }

    public void show(Snapshot snapshot) {
        buttons.show(snapshot);
        SeriesGame played = snapshot.seriesGame().orElse(null);
        if (snapshot.stage() != Stage.RESULT || played == null) {
            appearing.stop();
            setVisible(false);
        } else if (!isVisible() && !appearing.isRunning()) {
            describe(played, seriesOf(snapshot, played));
            appearing.start();
        }
    }

    @Override
    public void doLayout() {
        int width = Math.min(Ui.scaled(CARD_WIDTH), getWidth());
        int height = Stack.heightAt(card, width);
        // Where height is short, the picture goes first.
        if (height > getHeight() && emblem.isVisible()) {
            emblem.setVisible(false);
            height = Stack.heightAt(card, width);
        }
        // What sharing adds hangs below, so that the buttons stay under the pointer.
        int centred = (getHeight() - height + (sharing.getHeight() == 0 ? 0 : sharing.getHeight() + GAP)) / 2;
        card.setBounds((getWidth() - width) / 2, Math.max(0, Math.min(centred, getHeight() - height)), width, height);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Canvas.draw(graphics, g -> {
            g.setColor(new Color(14, 12, 8, 140));
            g.fillRoundRect(0, 0, getWidth(), getHeight(), 16, 16);
            g.setColor(Ui.color("panel"));
            g.fillRoundRect(card.getX(), card.getY(), card.getWidth(), card.getHeight(), 22, 22);
        });
    }

    private void describe(SeriesGame played, Series series) {
        Side won = played.outcome().winner();
        List<Piece> generals = Stream.of(Side.values())
                .filter(side -> won == null || side == won)
                .map(side -> new Piece(side, PieceKind.GENERAL))
                .toList();
        emblem.setIcon(new PiecesIcon(generals, 64));
        emblem.setVisible(true);
        verdict.setText(Words.verdict(played.outcome()));
        winner.setText(won == null ? "" : Words.name(played.participant(won)));
        reason.setText(Words.reason(played.game()));
        tally.show(series.standings().stream()
                .filter(standing -> List.of(played.cho(), played.han()).contains(standing.participant()))
                .toList());
        sharing.reset();
    }

    /** Against an opponent only the games between these two count, so that each level has a tally of its own. */
    private static Series seriesOf(Snapshot snapshot, SeriesGame played) {
        List<Participant> pair = List.of(played.cho(), played.han());
        return new Series(snapshot.series().games().stream()
                .filter(game -> snapshot.isSharedScreen() || pair.containsAll(List.of(game.cho(), game.han())))
                .toList());
    }

    private void share() {
        Snapshot snapshot = session.snapshot();
        snapshot.seriesGame()
                .ifPresent(played -> sharing.share(
                        ResultText.of(played, seriesOf(snapshot, played), ResultText.brandedLink()), played.game()));
    }

    private static Paragraph centred(String name, String style) {
        return Ui.named(new Paragraph("", SwingConstants.CENTER, style), name);
    }
}
