package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.story.Moments;
import org.janggi.coach.story.Story;
import org.janggi.coach.ui.Buttons;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Shape;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.tactics.causes.Voice;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Review;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.ScrollingColumn;
import org.janggi.ui.layout.Stack;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** A finished review. At a marked move it shows that moment, and anywhere else the story of the game. */
@Messages({
    "# {0} - from 1 to 3",
    "goThrough={0,choice,1#Look at the moment|2#Go through the two moments|3#Go through the three moments}",
    "wholeGame=‹ The whole game",
    "details=Details",
    "again=Review again",
    "# {0} - a move's number",
    "notReviewed=The review goes as far as move {0}. The later moves came after it.",
    "# {0} - the cause",
    "failedAgain=The new review failed. {0}"
})
final class ReviewCard extends JPanel {
    private final Session session;
    private final ReviewService reviews;
    private final Runnable changed;
    private final JLabel title = Ui.named(new Paragraph("", CoachWindow.HEADING), "coach.title");
    private final JLabel story = Ui.named(new Paragraph("", ""), "coach.story");
    private final JLabel trouble = Ui.named(new Paragraph("", "foreground: $Janggi.warning"), "coach.trouble");
    private final ChanceGraph graph = new ChanceGraph(this::jump);
    private final MomentList list = new MomentList(this::jump);
    private final Scoreboard scoreboard = new Scoreboard();
    private final JButton start = Ui.primary(Ui.button("coach.go", "", this::goToFirst));
    private final JButton whole = Buttons.link("coach.whole", Bundle.wholeGame(), this::showStory);
    private final MomentPanel moment;
    private final PracticePanel practice;
    private final JPanel above = Ui.panel(new Stack(4), title, story, trouble);
    private final OpeningNote opening;
    private final JPanel details;
    private final JPanel below;

    private Review review = Review.NONE;
    private Voice voice = Voice.NEUTRAL;
    private List<Appraisal> moments = List.of();
    /** Where the story is shown although the move there is marked, until the cursor moves. */
    private @Nullable Cursor storyAt;

    ReviewCard(
            Session session,
            ReviewService reviews,
            Runnable changed,
            Runnable reviewAgain,
            Runnable guessMoves,
            Consumer<Appraisal> tryAgain) {
        super(new BorderLayout());
        this.session = session;
        this.reviews = reviews;
        this.changed = changed;
        moment = new MomentPanel(session, changed, tryAgain, this::goOn);
        practice = new PracticePanel(changed);
        opening = new OpeningNote(this::jump, changed);
        JButton again = Buttons.link("coach.again", Bundle.again(), reviewAgain);
        JButton guess = Buttons.link("coach.guess", Bundle.guess(), guessMoves);
        JButton more = Buttons.link("coach.details", Bundle.details(), this::toggleDetails);
        details = Ui.panel(new Stack(8), scoreboard, opening);
        details.setVisible(false);
        JPanel links = reviews.hasEngine() ? Buttons.links(guess, more, again) : Buttons.links(more);
        below = Ui.panel(new Stack(8), list, Buttons.row(start), practice, links, details);
        setOpaque(false);
        add(new ScrollingColumn(Bundle.coach(), 8, above, moment, graph, below, Buttons.links(whole)));
    }

    /** @return what to draw on the board */
    List<Shape> show(Snapshot snapshot, Voice speaking) {
        read(snapshot, speaking);
        storyAt = snapshot.cursor().equals(storyAt) ? storyAt : null;
        Optional<Appraisal> subject =
                moment.demonstrated().or(() -> markedMove(snapshot)).filter(move -> storyAt == null);
        boolean hadFocus = isAncestorOf(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
        if (hadFocus && moment.isVisible() != subject.isPresent()) {
            graph.requestFocusInWindow();
        }
        subject.ifPresent(move -> moment.show(move, review, moments, voice, reviews.hasEngine()));
        moment.setVisible(subject.isPresent());
        whole.setVisible(subject.isPresent());
        above.setVisible(subject.isEmpty());
        below.setVisible(subject.isEmpty());
        graph.show(
                review,
                moments,
                subject.map(move -> move.after().moveCount()).orElse(movesOnMainLine(snapshot.cursor())));
        trouble.setText(reviews.jobFor(snapshot)
                .map(job -> Bundle.failedAgain(job.failure()))
                .orElse(
                        reviews.isReviewed(snapshot)
                                ? ""
                                : Bundle.notReviewed(review.moves().size())));
        trouble.setVisible(!trouble.getText().isEmpty());
        return subject.isPresent() ? moment.shapes(snapshot) : List.of();
    }

    /** After a try at a move, its answer is no longer hidden. */
    void reveal(Appraisal move) {
        moment.reveal(move);
    }

    /** From one of the moments to the next, from any other mark to the next mark, and after the last to the story. */
    void goOn(Appraisal from) {
        List<Appraisal> order = moments.contains(from) ? moments : review.moves();
        order.stream()
                .filter(move -> move.glyph().isPresent()
                        && move.after().moveCount() > from.after().moveCount())
                .findFirst()
                .ifPresentOrElse(move -> jump(move.after().moveCount()), this::showStory);
    }

    @Override
    public boolean requestFocusInWindow() {
        return graph.requestFocusInWindow();
    }

    /** Every edit of the game, such as a note, brings an equal review, which changes nothing here. */
    private void read(Snapshot snapshot, Voice speaking) {
        Review stored = reviews.storedReview(snapshot);
        if (stored.equals(review) && speaking.equals(voice)) {
            return;
        }
        review = stored;
        voice = speaking;
        storyAt = Cursor.mainLine(review.moves().size());
        moments = Moments.of(review, voice.reader());
        Story told = Story.of(snapshot.game(), review, voice);
        title.setText(told.title());
        story.setText(told.text());
        list.show(moments, voice);
        start.setVisible(!moments.isEmpty());
        start.setText(Bundle.goThrough(moments.size()));
        scoreboard.show(review);
        opening.show(snapshot.game());
        practice.show(snapshot.game(), review, voice);
    }

    /** The marked move that led to the place on view, or the mistake whose better line is on view. */
    private Optional<Appraisal> markedMove(Snapshot snapshot) {
        int shared = movesOnMainLine(snapshot.cursor());
        boolean played = snapshot.cursor().isOnMainLine();
        int index = played ? shared - 1 : shared;
        if (index < 0 || index >= review.moves().size()) {
            return Optional.empty();
        }
        Appraisal move = review.moves().get(index);
        if (!played
                && move.fault().isPresent()
                && snapshot.state().moves().get(index).equals(move.best().move())) {
            moment.reveal(move);
            return Optional.of(move);
        }
        return Optional.of(move).filter(marked -> played && marked.glyph().isPresent());
    }

    private static int movesOnMainLine(Cursor cursor) {
        return (int) IntStream.range(0, cursor.depth())
                .takeWhile(move -> cursor.choice(move) == 0)
                .count();
    }

    private void toggleDetails() {
        details.setVisible(!details.isVisible());
        // On a small screen they open out of sight.
        validate();
        details.scrollRectToVisible(new Rectangle(details.getSize()));
    }

    private void goToFirst() {
        jump(moments.get(0).after().moveCount());
    }

    private void showStory() {
        moment.stopShowing();
        storyAt = session.snapshot().cursor();
        changed.run();
    }

    private void jump(int moves) {
        storyAt = null;
        session.show(Cursor.mainLine(moves));
        changed.run();
    }
}
