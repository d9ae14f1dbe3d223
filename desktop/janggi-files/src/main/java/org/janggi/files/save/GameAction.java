package org.janggi.files.save;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.Action;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.janggi.files.read.RecordLocation;
import org.janggi.ui.actions.SessionAction;
import org.janggi.ui.dialogs.Answer;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** An action on the game on view.  */
@Messages({
    "save=&Save",
    "saveAs=Save &as…",
    "discardChanges=&Discard changes…",
    "discardTitle=Discard changes",
    "# {0} - game",
    "reallyDiscard=Discard the unsaved changes to “{0}”?",
    "discard=Discard"
})
public final class GameAction extends SessionAction {
    private GameAction(String name, Predicate<Snapshot> applies, Consumer<Session> action) {
        super(name, snapshot -> snapshot.stage() != Stage.SETUP && applies.test(snapshot), action);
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
                        .ifPresentOrElse(
                                study -> Lookup.getDefault()
                                        .lookup(SaveJobs.class)
                                        .run(saving -> saving.save(study)),
                                () -> saveAs(session)));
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

    private static Optional<Study> fromFile(Snapshot snapshot) {
        return snapshot.study()
                .filter(study -> RecordLocation.fileOf(study.origin()).isPresent());
    }

    private static void saveAs(Session session) {
        Snapshot snapshot = session.snapshot();
        Lookup.getDefault()
                .lookup(SaveJobs.class)
                .run(saving -> saving.saver()
                        .saveAs(SaveJobs.gameOf(snapshot), snapshot.study().orElse(null)));
    }

    private static boolean mayDiscard(Study study) {
        String question = Bundle.reallyDiscard(study.origin().title());
        return Dialogs.ask(Bundle.discardTitle(), question, List.of(new Answer<>(true, Bundle.discard())))
                .isPresent();
    }
}
