package org.janggi.coach.ui;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.io.IOException;
import java.io.ObjectInput;
import java.util.List;
import javax.swing.BorderFactory;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.Settings;
import org.openide.util.Lookup;
import org.openide.windows.TopComponent;

/** A window that follows the session and the settings, but only while it can be seen. */
public abstract class FollowingWindow extends TopComponent {
    protected final Session session = Lookup.getDefault().lookup(Session.class);
    protected final Settings settings = Lookup.getDefault().lookup(Settings.class);

    protected final Analyser analyser = Lookup.getDefault().lookup(Analyser.class);
    private List<Subscription> subscriptions = List.of();
    private boolean following;

    protected FollowingWindow() {
        setLayout(new BorderLayout(0, 6));
        setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    }

    protected abstract void follow(Snapshot snapshot);

    /** Ends whatever {@link #follow} began. */
    protected abstract void rest();

    protected final void refresh() {
        if (following) {
            follow(session.snapshot());
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Parts.color("panel"));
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
        rest();
    }

    @Override
    protected void componentClosed() {
        componentHidden();
    }

    @Override
    protected void componentActivated() {
        requestFocusInWindow();
    }

    /** A changed setting may be another engine, or an option of this one. */
    private void startAfresh() {
        rest();
        refresh();
    }

    /** The saved layout has the name too, perhaps in another language. */
    @Override
    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        String name = getName();
        super.readExternal(in);
        setName(name);
    }
}
