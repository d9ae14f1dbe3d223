package org.janggi.library.ui;

import java.awt.BorderLayout;
import java.io.IOException;
import java.io.ObjectInput;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.TopComponent;

/** A window that follows the session while it is open, whichever window has the focus. */
public abstract class SessionWindow extends TopComponent {
    protected final Session session = Lookup.getDefault().lookup(Session.class);

    private @Nullable Subscription subscription;

    protected SessionWindow() {
        setLayout(new BorderLayout());
    }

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

    @Override
    protected void componentActivated() {
        requestFocusInWindow();
    }

    /** The saved layout has the name too, perhaps in another language. */
    @Override
    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        String name = getName();
        super.readExternal(in);
        setName(name);
    }
}
