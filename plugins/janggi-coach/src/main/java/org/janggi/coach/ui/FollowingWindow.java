package org.janggi.coach.ui;

import java.awt.EventQueue;
import java.awt.Graphics;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.controls.GrowingText;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.windows.AppWindow;
import org.openide.util.Lookup;

/** A window that follows the session and the settings, but only while it can be seen. */
public abstract class FollowingWindow extends AppWindow {
    protected final Session session = Lookup.getDefault().lookup(Session.class);
    protected final Settings settings = Lookup.getDefault().lookup(Settings.class);
    /** Empty while no plugin provides an engine. */
    protected final Optional<Analyser> analyser =
            Optional.ofNullable(Lookup.getDefault().lookup(Analyser.class));

    private List<Subscription> subscriptions = List.of();
    private boolean following;
    private int points;

    /** @param usualHeight the window's on a small laptop, beyond which its text grows */
    protected FollowingWindow(int usualHeight) {
        setBorder(BorderFactory.createEmptyBorder(8, 12, 6, 12));
        GrowingText.follow(this, usualHeight, size -> {
            points = Math.max(Ui.scaled(14), size - 1);
            fitText();
        });
    }

    /** To be called after parts are added or styled. */
    protected final void fitText() {
        TextSizes.apply(this, points);
    }

    protected abstract void follow(Snapshot snapshot);

    /** Ends whatever {@link #follow} began. */
    protected abstract void stopFollowing();

    protected final void refresh() {
        if (following) {
            follow(session.snapshot());
            fitText();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Ui.color("panel"));
        graphics.fillRect(0, 0, getWidth(), getHeight());
    }

    @Override
    protected void componentShowing() {
        if (!following) {
            following = true;
            subscriptions = List.of(
                    session.watch(snapshot -> refresh()),
                    settings.watch(() -> EventQueue.invokeLater(this::startAfresh)));
        }
    }

    @Override
    protected void componentHidden() {
        following = false;
        subscriptions.forEach(Subscription::cancel);
        subscriptions = List.of();
        stopFollowing();
    }

    @Override
    protected void componentClosed() {
        componentHidden();
    }

    /** A changed setting may be another engine, or an option of this one. */
    private void startAfresh() {
        stopFollowing();
        refresh();
    }
}
