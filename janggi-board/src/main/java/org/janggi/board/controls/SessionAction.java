package org.janggi.board.controls;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.openide.util.Lookup;

/** Sends one command, and is enabled while the session allows it. It lives as long as the app. */
class SessionAction extends AbstractAction {
    private final Session session;
    private final Command command;

    SessionAction(String name, Command command) {
        super(name);
        this.session = Lookup.getDefault().lookup(Session.class);
        this.command = command;
        session.watch(snapshot -> setEnabled(snapshot.allows(command)));
    }

    final Session session() {
        return session;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        session.send(command);
    }
}
