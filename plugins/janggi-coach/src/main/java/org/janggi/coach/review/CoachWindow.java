package org.janggi.coach.review;

import java.awt.EventQueue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.janggi.coach.ui.AnalysisTask;
import org.janggi.coach.ui.FollowingWindow;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.Effort;
import org.janggi.tactics.review.Puzzle;
import org.janggi.tactics.review.Review;
import org.janggi.tactics.review.ReviewNotes;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** The review of the game on view, or the puzzle made from it. */
@TopComponent.Description(preferredID = CoachWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "series", openAtStartup = false, position = 450)
@TopComponent.OpenActionRegistration(displayName = "#coach", preferredID = CoachWindow.ID)
@ActionID(category = "Window", id = "org.janggi.computer.CoachWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 540),
    @ActionReference(path = "Shortcuts", name = "D-7")
})
@Messages("coach=Coach")
public final class CoachWindow extends FollowingWindow {
    static final String ID = "Coach";

    private static final String ARROWS = "coach";
    /** For each search, of which a move takes one or two. */
    private static final Effort REVIEW_EFFORT = Effort.ofMillis(130);

    private static final Effort PUZZLE_EFFORT = Effort.ofMillis(400);

    private final AnalysisTask.Source engine = () -> analyser.open();
    private final ReviewService reviewer =
            new ReviewService(session, engine, REVIEW_EFFORT, EventQueue::invokeLater, this::refresh);
    private final StartCard startCard = new StartCard(reviewer, this::review);
    private final ReviewCard reviewCard = new ReviewCard(session, this::reviewAgain, this::practise);
    private final PuzzleCard puzzleCard = new PuzzleCard();

    /** Under its result a game is on view as it was played, without the review that has been added since. */
    private final Map<Origin, Game> edited = new HashMap<>();

    private JComponent card = startCard;
    private @Nullable Retry retry;
    private @Nullable Game read;
    private Review review = new Review(List.of());
    private List<Shape> arrows = List.of();
    private @Nullable GameState arrowsAt;

    public CoachWindow() {
        setName(Bundle.coach());
        add(card);
        // A review and a puzzle go on behind another tab.
        session.watch(snapshot -> followUnseen());
    }

    /** Shows the review of the game on view, and first makes it if there is none. */
    void review() {
        open();
        requestActive();
        session.send(Command.REVIEW);
        Game game = session.snapshot().game();
        if (ReviewNotes.read(game).moves().size() < game.end().moveCount()) {
            reviewer.start();
        }
    }

    @Override
    public boolean requestFocusInWindow() {
        return card.requestFocusInWindow();
    }

    @Override
    protected void follow(Snapshot snapshot) {
        Notation notation = Notation.chosenIn(settings);
        Game game = withEdits(snapshot);
        if (!game.equals(read)) {
            read = game;
            review = ReviewNotes.read(game);
        }
        List<Shape> shapes = List.of();
        if (retry != null && Puzzle.isOnView(snapshot) && snapshot.allowsHelp()) {
            puzzleCard.show(retry, notation);
            turnTo(puzzleCard);
            shapes = snapshot.cursor().equals(retry.puzzle().cursor()) ? retry.shapes() : List.of();
        } else if (reviewer.isRunning() || review.moves().isEmpty() || !snapshot.allowsHelp()) {
            startCard.show(snapshot);
            turnTo(startCard);
        } else {
            reviewCard.show(review, snapshot, notation, reviewer.failure());
            turnTo(reviewCard);
            shapes = ReviewCard.moveAt(review, snapshot.cursor())
                    .map(Verdicts::arrows)
                    .orElse(List.of());
        }
        point(shapes);
    }

    @Override
    protected void rest() {
        point(List.of());
    }

    @Override
    protected void componentClosed() {
        super.componentClosed();
        reviewer.cancel();
        if (retry != null) {
            retry.leave();
        }
    }

    private Game withEdits(Snapshot snapshot) {
        return snapshot.seriesGame()
                .filter(played -> snapshot.stage() == Stage.RESULT)
                .map(played -> edited.get(played.origin()))
                .orElse(snapshot.game());
    }

    private void reviewAgain() {
        session.send(Command.REVIEW);
        reviewer.start();
    }

    private void followUnseen() {
        reviewer.follow();
        Snapshot snapshot = session.snapshot();
        if (snapshot.study().isPresent()) {
            snapshot.seriesGame().ifPresent(played -> edited.put(played.origin(), snapshot.game()));
        }
        if (retry == null) {
            return;
        }
        if (Puzzle.isOnView(snapshot) && snapshot.allowsHelp()) {
            retry.follow();
        } else {
            retry.stopJudging();
            retry = null;
        }
    }

    private void practise(List<Appraisal> mistakes) {
        session.send(Command.REVIEW);
        Retry started = new Retry(session, mistakes, this::appraise, this::refresh);
        started.pose();
        retry = started;
        refresh();
    }

    private AnalysisTask appraise(GameState after, Consumer<Appraisal> answer, Consumer<String> failure) {
        return AnalysisTask.start(
                engine,
                (searcher, cancelled) -> new Appraiser(searcher, PUZZLE_EFFORT, cancelled).appraise(after),
                EventQueue::invokeLater,
                answer,
                failure);
    }

    private void point(List<Shape> others) {
        GameState state = session.snapshot().state();
        if (!others.equals(arrows) || (!others.isEmpty() && !state.equals(arrowsAt))) {
            arrows = others;
            arrowsAt = state;
            session.suggest(ARROWS, state, others);
        }
    }

    private void turnTo(JComponent other) {
        if (other.equals(card)) {
            return;
        }
        remove(card);
        card = other;
        // A card that was away has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(card);
        add(card);
        revalidate();
        repaint();
        if (equals(getRegistry().getActivated())) {
            card.requestFocusInWindow();
        }
    }
}
