package org.janggi.ui.windows;

import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;

/** A window that follows the session while it is open, whichever window has the focus. */
public abstract class SessionWindow extends AppWindow {
    protected final Session session = Lookup.getDefault().lookup(Session.class);
    private @Nullable Subscription subscription;

    protected abstract void show(Snapshot snapshot);

    @Override
    protected void componentOpened() {
        subscription = session.watch(this::show);
    }

    @Override
    protected void componentClosed() {
        if (subscription != null) {
            subscription.cancel();
        }
    }
}
