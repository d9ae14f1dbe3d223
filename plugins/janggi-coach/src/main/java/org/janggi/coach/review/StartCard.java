package org.janggi.coach.review;

import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.janggi.coach.ui.Parts;
import org.janggi.coach.ui.Scroll;
import org.janggi.engine.session.Snapshot;
import org.openide.util.NbBundle.Messages;

/** Offers a review, and shows the progress of one. */
@Messages({
    "cancel=Cancel",
    "progress=Progress of the review",
    "# {0} - a number",
    "# {1} - how many there are",
    "reviewing=Reviewing: {0} of {1} moves. You can go through the game meanwhile.",
    "offer=A review shows the winning chances through the game, marks the mistakes and finds better moves.",
    "noGame=Finish a game or open a record to have it reviewed.",
    "noHelp=The Coach is off while you play someone elsewhere. It is back when the game ends.",
    "# {0} - a game's title",
    "waiting=The review of {0} is ready. Go back to that game to see and keep it."
})
final class StartCard extends JPanel {
    private final JLabel message = Parts.paragraph("coach.message", "muted");
    private final JProgressBar progress = new JProgressBar();
    private final ReviewService reviewer;
    private final JButton button;

    StartCard(ReviewService reviewer, Runnable start) {
        super(new BorderLayout());
        this.reviewer = reviewer;
        button = Parts.button("coach.start", Bundle.reviewGame(), () -> startOrCancel(start));
        progress.setName("coach.progress");
        progress.getAccessibleContext().setAccessibleName(Bundle.progress());
        JPanel foot = Parts.panel(new BorderLayout(0, 10), button);
        foot.add(progress, BorderLayout.NORTH);
        setOpaque(false);
        add(new Scroll(Bundle.coach(), message));
        add(foot, BorderLayout.SOUTH);
    }

    void show(Snapshot snapshot) {
        progress.setVisible(reviewer.isRunning());
        progress.setMaximum(reviewer.total());
        progress.setValue(reviewer.done());
        button.setText(reviewer.isRunning() ? Bundle.cancel() : Bundle.reviewGame());
        button.setEnabled(reviewer.isRunning() || ReviewService.canReview(snapshot));
        message.setText(words(snapshot));
    }

    @Override
    public boolean requestFocusInWindow() {
        return button.requestFocusInWindow();
    }

    private String words(Snapshot snapshot) {
        if (reviewer.isRunning()) {
            return Bundle.reviewing(reviewer.done(), reviewer.total());
        }
        if (!snapshot.allowsHelp()) {
            return Bundle.noHelp();
        }
        if (!reviewer.failure().isEmpty()) {
            return reviewer.failure();
        }
        return reviewer.waitingFor()
                .map(Bundle::waiting)
                .orElseGet(() -> ReviewService.canReview(snapshot) ? Bundle.offer() : Bundle.noGame());
    }

    private void startOrCancel(Runnable start) {
        if (reviewer.isRunning()) {
            reviewer.cancel();
        } else {
            start.run();
        }
    }
}
