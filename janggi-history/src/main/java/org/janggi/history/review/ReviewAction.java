package org.janggi.history.review;

import java.awt.event.ActionEvent;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.openide.util.Lookup;

/** An action on the game under review. Used on a result, it starts the review. It lives as long as the app. */
final class ReviewAction extends AbstractAction {
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final Consumer<Session> deed;

    ReviewAction(String name, Predicate<Snapshot> applies, Consumer<Session> deed) {
        super(name);
        this.deed = deed;
        session.watch(snapshot -> setEnabled(applies.test(snapshot)));
    }

    static ReviewAction sending(String name, Command command) {
        return new ReviewAction(name, snapshot -> snapshot.allows(command), session -> session.send(command));
    }

    static boolean isEditable(Snapshot snapshot) {
        return snapshot.study().isPresent() || snapshot.allows(Command.REVIEW);
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        session.send(Command.REVIEW);
        deed.accept(session);
    }
}
