package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.janggi.coach.ui.TextSizes;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.ScrollingColumn;
import org.openide.util.NbBundle.Messages;

/** Offers a review, and shows the progress of one. */
@Messages({
    "cancel=Cancel",
    "offerHeading=Where did the game turn?",
    "reviewingHeading=Looking for the mistakes…",
    "progress=Progress of the review",
    "# {0} - a number",
    "# {1} - how many there are",
    "reviewing={0} of {1} moves are done. You can go through the game meanwhile.",
    "offer=The Coach finds the mistakes, says why each was one, and lets you try again.",
    "noGame=Finish a game or open a record, and the Coach finds its mistakes and says why.",
    "noHelp=The Coach is off while you play someone elsewhere. It is back when the game ends."
})
final class StartCard extends JPanel {
    private final JLabel heading = TextSizes.heading(new Paragraph("", CoachWindow.HEADING));
    private final JLabel message = Ui.named(new Paragraph("", "foreground: $Janggi.muted"), "coach.message");
    private final JProgressBar progress = Ui.named(new JProgressBar(), "coach.progress");
    private final Session session;
    private final ReviewService reviews;
    private final JButton button;

    StartCard(Session session, ReviewService reviews, Runnable start) {
        super(new BorderLayout());
        this.session = session;
        this.reviews = reviews;
        button = Ui.button("coach.start", Bundle.reviewGame(), () -> running().ifPresentOrElse(reviews::cancel, start));
        progress.getAccessibleContext().setAccessibleName(Bundle.progress());
        setOpaque(false);
        add(new ScrollingColumn(Bundle.coach(), 10, heading, message, progress, new ButtonRow(button)));
    }

    void show(Snapshot snapshot) {
        Optional<ReviewService.Job> job = running();
        job.ifPresent(running -> {
            progress.setMaximum(running.total());
            progress.setValue(running.done());
        });
        progress.setVisible(job.isPresent());
        heading.setText(job.isPresent() ? Bundle.reviewingHeading() : Bundle.offerHeading());
        button.setText(job.isPresent() ? Bundle.cancel() : Bundle.reviewGame());
        button.setVisible(job.isPresent() || reviews.canReview(snapshot));
        Ui.setPrimary(button, job.isEmpty());
        message.setText(words(snapshot));
    }

    @Override
    public boolean requestFocusInWindow() {
        return button.requestFocusInWindow() || message.requestFocusInWindow();
    }

    private Optional<ReviewService.Job> running() {
        return reviews.jobFor(session.snapshot()).filter(ReviewService.Job::isRunning);
    }

    private String words(Snapshot snapshot) {
        if (!snapshot.allowsHelp()) {
            return Bundle.noHelp();
        }
        return reviews.jobFor(snapshot)
                .map(job -> job.isRunning() ? Bundle.reviewing(job.done(), job.total()) : job.failure())
                .orElseGet(() -> reviews.canReview(snapshot) ? Bundle.offer() : Bundle.noGame());
    }
}
