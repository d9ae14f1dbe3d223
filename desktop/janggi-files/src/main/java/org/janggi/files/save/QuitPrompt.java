package org.janggi.files.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.openide.util.NbBundle.Messages;

/** Asks about each game with unsaved changes, before the app quits. */
@Messages({
    "quitTitle=Quit",
    "# {0} - game",
    "saveBeforeQuit=“{0}” has unsaved changes. Save them before quitting?",
    "saveChanges=Save"
})
final class QuitPrompt {
    private QuitPrompt() {}

    /** A study that saves itself is among them only while saving is in trouble, as on a full disk. */
    static List<Study> atRisk(Snapshot snapshot) {
        return snapshot.unsaved().stream()
                .filter(study -> !study.origin().savesItself() || snapshot.cannotSave())
                .toList();
    }

    /** The studies that the player gives up, or nothing if the app is to stay. Then none is given up. */
    static Optional<List<Study>> settle(List<Study> unsaved, Prompts prompts, Predicate<Study> save) {
        List<Study> givenUp = new ArrayList<>();
        for (Study study : unsaved) {
            Optional<String> answer = prompts.ask(
                    Bundle.quitTitle(),
                    Bundle.saveBeforeQuit(study.origin().title()),
                    List.of(Bundle.saveChanges(), Bundle.discard()));
            if (answer.equals(Optional.of(Bundle.discard()))) {
                givenUp.add(study);
            } else if (answer.isEmpty() || !save.test(study)) {
                return Optional.empty();
            } else if (study.origin().savesItself()) {
                // A copy is safe elsewhere, and its own location still cannot be written.
                givenUp.add(study);
            }
        }
        return Optional.of(givenUp);
    }
}
