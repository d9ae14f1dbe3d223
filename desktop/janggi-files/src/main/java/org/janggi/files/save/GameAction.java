package org.janggi.files.save;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import javax.swing.Action;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.janggi.files.read.RecordLocation;
import org.janggi.files.ui.Dialogs;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** An action on the game on view. It lives as long as the app. */
@Messages({
    "save=&Save",
    "saveAs=Save &as…",
    "discardChanges=&Discard changes…",
    "discardTitle=Discard changes",
    "# {0} - game",
    "reallyDiscard=Discard the unsaved changes to “{0}”?",
    "discard=Discard"
})
public final class GameAction extends AbstractAction {
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final Consumer<Session> action;

    private GameAction(String name, Predicate<Snapshot> applies, Consumer<Session> action) {
        super(name);
        this.action = action;
        session.watch(snapshot -> setEnabled(snapshot.stage() != Stage.SETUP && applies.test(snapshot)));
    }

    @ActionID(category = "File", id = "org.janggi.files.Save")
    @ActionRegistration(displayName = "#save", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/File", position = 2100, separatorBefore = 2000),
        @ActionReference(path = "Shortcuts", name = "D-S")
    })
    public static Action save() {
        return new GameAction(
                Bundle.save(),
                snapshot -> fromFile(snapshot).map(Study::isModified).orElse(true),
                session -> fromFile(session.snapshot())
                        .ifPresentOrElse(study -> SaveJobs.run(saving -> saving.save(study)), () -> saveAs(session)));
    }

    @ActionID(category = "File", id = "org.janggi.files.SaveAs")
    @ActionRegistration(displayName = "#saveAs", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/File", position = 2200),
        @ActionReference(path = "Shortcuts", name = "DS-S")
    })
    public static Action saveAsAction() {
        return new GameAction(Bundle.saveAs(), snapshot -> true, GameAction::saveAs);
    }

    @ActionID(category = "File", id = "org.janggi.files.Discard")
    @ActionRegistration(displayName = "#discardChanges", lazy = false)
    @ActionReference(path = "Menu/File", position = 2600)
    public static Action discard() {
        return new GameAction(
                Bundle.discardChanges(),
                snapshot -> snapshot.study()
                        .filter(study -> study.isModified() && !study.origin().savesItself())
                        .isPresent(),
                session -> session.snapshot()
                        .study()
                        .filter(GameAction::mayDiscard)
                        .ifPresent(session::discard));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        action.accept(session);
    }

    private static Optional<Study> fromFile(Snapshot snapshot) {
        return snapshot.study()
                .filter(study -> RecordLocation.fileOf(study.origin()).isPresent());
    }

    private static void saveAs(Session session) {
        Snapshot snapshot = session.snapshot();
        SaveJobs.run(saving ->
                saving.saver().saveAs(snapshot.game(), snapshot.study().orElse(null)));
    }

    private static boolean mayDiscard(Study study) {
        String question = Bundle.reallyDiscard(study.origin().title());
        return Dialogs.ask(Bundle.discardTitle(), question, List.of(Bundle.discard()))
                .isPresent();
    }
}
