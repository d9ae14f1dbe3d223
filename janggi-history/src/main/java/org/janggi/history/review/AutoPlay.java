package org.janggi.history.review;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.Timer;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.awt.Actions;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.util.actions.Presenter;

/** Steps through the line on view until its end, or until the player goes elsewhere. */
@ActionID(category = "Review", id = "org.janggi.history.AutoPlay")
@ActionRegistration(displayName = "#autoPlay", lazy = false)
@ActionReferences({
    @ActionReference(path = ReviewActions.MENU, position = 2100, separatorBefore = 2000),
    @ActionReference(path = "Shortcuts", name = "D-G")
})
@Messages("autoPlay=Auto-play")
public final class AutoPlay extends AbstractAction implements Presenter.Menu {
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);
    private final Timer timer = new Timer(0, event -> step());
    private @Nullable GameState expected;

    public AutoPlay() {
        super(Bundle.autoPlay());
        putValue(SELECTED_KEY, false);
        timer.setRepeats(false);
        session.watch(this::follow);
    }

    public static Action find() {
        return Actions.forID("Review", "org.janggi.history.AutoPlay");
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return new JCheckBoxMenuItem(this);
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        if (expected != null) {
            stop();
            return;
        }
        if (session.snapshot().allows(Command.NEXT)) {
            step();
        } else {
            session.send(Command.FIRST);
            expect(session.snapshot().state());
        }
    }

    private void step() {
        Snapshot snapshot = session.snapshot();
        snapshot.game().nodeAt(snapshot.cursor()).children().stream()
                .findFirst()
                .ifPresent(next -> expect(next.state()));
        session.send(Command.NEXT);
    }

    private void expect(GameState state) {
        expected = state;
        putValue(SELECTED_KEY, true);
        timer.setInitialDelay(AutoPlayPace.chosenIn(settings).millis());
        timer.restart();
    }

    private void follow(Snapshot snapshot) {
        setEnabled(snapshot.allows(Command.NEXT) || snapshot.allows(Command.FIRST));
        if (!snapshot.state().equals(expected) || !snapshot.allows(Command.NEXT)) {
            stop();
        }
    }

    private void stop() {
        expected = null;
        timer.stop();
        putValue(SELECTED_KEY, false);
    }
}
