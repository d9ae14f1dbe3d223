package org.janggi.board.ui;

import java.awt.event.ActionEvent;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import org.janggi.board.options.ViewOptions;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.settings.Settings;
import org.openide.util.Lookup;

/** An action that is enabled while the snapshot suits it. It lives as long as the app. */
public class SnapshotAction extends AbstractAction {
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final BiConsumer<Session, ViewOptions> deed;

    public SnapshotAction(String name, Predicate<Snapshot> applies, BiConsumer<Session, ViewOptions> deed) {
        super(name);
        this.deed = deed;
        session.watch(snapshot -> setEnabled(applies.test(snapshot)));
    }

    /** Sends one command, while the session allows it. */
    public SnapshotAction(String name, Command command) {
        this(name, snapshot -> snapshot.allows(command), (session, options) -> session.send(command));
    }

    protected final Session session() {
        return session;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        deed.accept(session, new ViewOptions(Lookup.getDefault().lookup(Settings.class)));
    }
}
