package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.janggi.coach.ui.ButtonRow;
import org.janggi.coach.ui.Parts;
import org.janggi.coach.ui.Scroll;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Review;
import org.openide.util.NbBundle.Messages;

/** A finished review: the graph, the players' figures and the verdict on the move on view. */
@Messages({
    "retry=Retry my mistakes",
    "again=Review again",
    "bothSides=Both sides",
    "graphHint=The figures are each player’s accuracy and faults. Click the graph to go to a move.",
    "inVariation=This is a variation. Click the graph to go back to the game.",
    "notReviewed=This move came after the review. Review again to include it."
})
final class ReviewCard extends JPanel {
    private static final int DETAIL_ROWS = 9;

    private final ChanceGraph graph;
    private final Scroll details;
    private final ButtonRow buttons;
    private final List<PlayerRow> players =
            Stream.of(Side.values()).map(PlayerRow::new).toList();
    private final JLabel verdict = Parts.paragraph("coach.verdict", "text");
    private final JButton retry = Parts.button("coach.retry", Bundle.retry(), this::chooseMistakes);
    private final Consumer<List<Appraisal>> practise;
    private final Session session;
    private Review review = new Review(List.of());

    ReviewCard(Session session, Runnable again, Consumer<List<Appraisal>> practise) {
        super(new BorderLayout(0, 4));
        this.session = session;
        this.practise = practise;
        graph = new ChanceGraph(move -> session.show(Cursor.mainLine(move)));
        details = new Scroll(Bundle.coach(), verdict, players.get(0), players.get(1));
        buttons = new ButtonRow(retry, Parts.button("coach.again", Bundle.again(), again));
        JPanel body = Parts.panel(new BorderLayout(0, 4), graph);
        body.add(details, BorderLayout.SOUTH);
        setOpaque(false);
        add(body);
        add(buttons, BorderLayout.SOUTH);
    }

    /** The words get a height that does not depend on them, so that the graph stays still from move to move. */
    @Override
    public void doLayout() {
        int row = verdict.getFontMetrics(verdict.getFont()).getHeight();
        int shared = getHeight() - buttons.getPreferredSize().height;
        details.setPreferredSize(new Dimension(0, Math.min(DETAIL_ROWS * row, shared * 5 / 8)));
        super.doLayout();
    }

    /** @param failure why the latest attempt to review again failed, or nothing */
    void show(Review shown, Snapshot snapshot, Notation notation, String failure) {
        review = shown;
        Cursor cursor = snapshot.cursor();
        int onMainLine = (int) IntStream.range(0, cursor.depth())
                .takeWhile(move -> cursor.choice(move) == 0)
                .count();
        graph.show(review, onMainLine);
        players.forEach(row -> row.show(review, snapshot));
        retry.setEnabled(!sidesToRetry().isEmpty());
        Parts.say(verdict, failure.isEmpty() ? words(cursor, notation) : failure);
    }

    /** The reviewed move that led to a place. */
    static Optional<Appraisal> moveAt(Review review, Cursor cursor) {
        return cursor.isOnMainLine()
                        && cursor.depth() > 0
                        && cursor.depth() <= review.moves().size()
                ? Optional.of(review.moves().get(cursor.depth() - 1))
                : Optional.empty();
    }

    @Override
    public boolean requestFocusInWindow() {
        return graph.requestFocusInWindow();
    }

    private String words(Cursor cursor, Notation notation) {
        if (cursor.depth() == 0) {
            return Bundle.graphHint();
        }
        return moveAt(review, cursor)
                .map(move -> Verdicts.of(move, notation))
                .orElseGet(() -> cursor.isOnMainLine() ? Bundle.notReviewed() : Bundle.inVariation());
    }

    /** A record does not say which player is the reader, and the watcher of a game is neither. */
    private List<Side> sidesToRetry() {
        Snapshot snapshot = session.snapshot();
        return Stream.of(Side.values())
                .filter(side -> snapshot.isLocal(side) || !snapshot.isLocal(side.opponent()))
                .filter(side -> !review.faults(List.of(side)).isEmpty())
                .toList();
    }

    private void chooseMistakes() {
        List<Side> sides = sidesToRetry();
        if (sides.size() == 1) {
            practise.accept(review.faults(sides));
            return;
        }
        JPopupMenu menu = new JPopupMenu();
        sides.forEach(side -> offer(menu, Verdicts.player(session.snapshot(), side), List.of(side)));
        offer(menu, Bundle.bothSides(), sides);
        menu.show(retry, 0, -menu.getPreferredSize().height);
    }

    private void offer(JPopupMenu menu, String text, List<Side> sides) {
        menu.add(text).addActionListener(event -> practise.accept(review.faults(sides)));
    }
}
