package org.janggi.files.save;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.engine.spi.RecordFormat;
import org.janggi.files.read.Causes;
import org.janggi.files.read.Place;
import org.janggi.files.read.Source;
import org.janggi.files.save.Precautions.Decision;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** Writes games. It waits for the disk and for the player, so keep it off the event thread. */
@Messages({
    "saveTitle=Save",
    "saveAsTitle=Save as",
    "exportTitle=Export",
    "# {0} - file name",
    "# {1} - cause",
    "cannotSave=“{0}” was not saved.\n\n{1}",
    "targetHasChanges=Another game of that file has unsaved changes. Save or discard them first.",
    "noFormats=No record format is installed. Switch the Records plugin on."
})
final class Saver {
    /** The session, as far as saving needs it. */
    interface Studies {
        List<Study> unsaved();

        void saved(Study study, Origin to);

        void written(Path file);
    }

    private final Records records;
    private final Prompts prompts;
    private final Studies studies;
    private final Precautions precautions;

    Saver(Records records, Prompts prompts, Studies studies) {
        this.records = records;
        this.prompts = prompts;
        this.studies = studies;
        precautions = new Precautions(records, prompts);
    }

    /** Writes a study back to its file, or to a new one if it has none. Says whether it was saved. */
    boolean save(Study study) {
        if (!(study.origin() instanceof Place place && place.source() instanceof Source.OnDisk disk)) {
            return saveAs(study.game(), study);
        }
        try {
            Decision decision = precautions.aboutLosses(
                    study.game(), precautions.content(disk).encoding());
            if (decision != Decision.WRITE) {
                return decision == Decision.ELSEWHERE && saveAs(study.game(), study);
            }
            precautions.requireWritable(disk);
            records.replace(disk.file(), place.number(), study.saved(), study.game());
            studies.saved(study, place);
            studies.written(disk.file());
            return true;
        } catch (IOException e) {
            String message = Bundle.cannotSave(disk.name(), Causes.of(e));
            return prompts.ask(Bundle.saveTitle(), message, List.of(Bundle.chooseAnother()))
                            .isPresent()
                    && saveAs(study.game(), study);
        }
    }

    /** Writes a game to a new file, which a study takes as its origin unless its own saves itself. */
    boolean saveAs(Game game, @Nullable Study study) {
        return writeNew(Bundle.saveAsTitle(), records.formats(), game, study, target -> {
            if (study != null && !study.origin().savesItself()) {
                studies.saved(study, new Place(new Source.OnDisk(target), 1));
            }
        });
    }

    /** Writes a copy. */
    void export(RecordFormat format, Game game, @Nullable Study study) {
        writeNew(Bundle.exportTitle(), List.of(format), game, study, target -> {
            if (study != null && isIn(study, new Source.OnDisk(target))) {
                studies.saved(study, study.origin());
            }
        });
    }

    private boolean writeNew(
            String title, List<RecordFormat> formats, Game game, @Nullable Study study, Consumer<Path> then) {
        List<Encoding> offered = formats.stream()
                .flatMap(format -> format.charsets().stream().map(charset -> new Encoding(format, charset)))
                .toList();
        if (offered.isEmpty()) {
            prompts.tell(title, Bundle.noFormats());
            return false;
        }
        Target target =
                prompts.chooseTarget(title, FileNames.suggest(game), offered).orElse(null);
        if (target == null) {
            return false;
        }
        Source.OnDisk disk = Source.OnDisk.of(target.file());
        int games = precautions.gamesIn(disk);
        if (games > 1 && study != null && isIn(study, disk)) {
            // Written whole, the study's own file would lose its other games.
            return precautions.mayReplace(title, disk, 1) && save(study);
        }
        Decision decision = precautions.aboutLosses(game, target.encoding());
        if (decision != Decision.WRITE) {
            return decision == Decision.ELSEWHERE && writeNew(title, records.formats(), game, study, then);
        }
        try {
            if (studies.unsaved().stream().anyMatch(other -> isIn(other, disk) && !isSame(other, study))) {
                throw new IOException(Bundle.targetHasChanges());
            } else if (!precautions.mayReplace(title, disk, games)) {
                return false;
            }
            precautions.requireWritable(disk);
            AtomicFiles.replace(disk.file(), out -> records.write(List.of(game), target.encoding(), out));
        } catch (IOException e) {
            prompts.tell(title, Bundle.cannotSave(disk.name(), Causes.of(e)));
            return false;
        }
        Path written = Source.OnDisk.of(disk.file()).file();
        then.accept(written);
        studies.written(written);
        return true;
    }

    private static boolean isIn(Study study, Source source) {
        return study.origin() instanceof Place place && place.source().equals(source);
    }

    private static boolean isSame(Study one, @Nullable Study other) {
        return other != null && one.origin().equals(other.origin());
    }
}
