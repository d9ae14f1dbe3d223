package org.janggi.files.save;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.engine.settings.DataFolder;
import org.janggi.engine.spi.RecordFormat;
import org.janggi.files.read.Causes;
import org.janggi.files.read.Place;
import org.janggi.files.read.Source;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** Writes games, and asks before anything would be lost. It waits for the disk and the player: keep it off the event thread. */
@Messages({
    "saveTitle=Save",
    "saveAsTitle=Save as",
    "exportTitle=Export",
    "# {0} - format",
    "# {1} - list of what is dropped",
    "wouldDrop=This {0} file cannot hold everything in the game. It would leave out:\n\n{1}",
    "chooseAnother=Save elsewhere…",
    "saveAnyway=Save anyway",
    "# {0} - file name",
    "# {1} - number of games",
    "fileExists=“{0}” already exists.{1,choice,0#|1#|1< All {1,number,integer} games in it would be lost.} Replace it?",
    "replace=Replace",
    "# {0} - file name",
    "# {1} - cause",
    "cannotSave=“{0}” was not saved.\n\n{1}",
    "targetHasChanges=Another game of that file has unsaved changes. Save or discard them first.",
    "runningGameFile=The app rewrites this file at each move, so your changes would not last there.",
    "readOnly=The file is read-only.",
    "noFormats=No record format is installed. Switch the Records plugin on."
})
final class Saver {
    /** The session, as far as saving needs it. */
    interface Studies {
        List<Study> unsaved();

        void saved(Study study, Origin to);

        void written(Path file);
    }

    /** What a file holds. */
    private record Content(Encoding encoding, int games) {}

    private final Records records;
    private final Prompts prompts;
    private final Studies studies;

    Saver(Records records, Prompts prompts, Studies studies) {
        this.records = records;
        this.prompts = prompts;
        this.studies = studies;
    }

    /** Writes a study back to its file, or to a new one if it has none. Says whether it was saved. */
    boolean save(Study study) {
        if (!(study.origin() instanceof Place place && place.source() instanceof Source.OnDisk disk)) {
            return saveAs(study.game(), study);
        }
        try {
            Optional<String> answer = warnOfLosses(study.game(), content(disk).encoding());
            if (!answer.equals(Optional.of(Bundle.saveAnyway()))) {
                return answer.isPresent() && saveAs(study.game(), study);
            }
            requireWritable(disk.file());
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
        int games = gamesIn(disk);
        if (games > 1 && study != null && isIn(study, disk)) {
            // Written whole, the study's own file would lose its other games.
            return mayReplace(title, disk, 1) && save(study);
        }
        Optional<String> answer = warnOfLosses(game, target.encoding());
        if (!answer.equals(Optional.of(Bundle.saveAnyway()))) {
            return answer.isPresent() && writeNew(title, records.formats(), game, study, then);
        }
        try {
            if (studies.unsaved().stream().anyMatch(other -> isIn(other, disk) && !isSame(other, study))) {
                throw new IOException(Bundle.targetHasChanges());
            } else if (!mayReplace(title, disk, games)) {
                return false;
            }
            requireWritable(disk.file());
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

    /** With nothing to lose, the answer is to save, unasked. */
    private Optional<String> warnOfLosses(Game game, Encoding encoding) {
        List<String> losses = records.losses(game, encoding);
        if (losses.isEmpty()) {
            return Optional.of(Bundle.saveAnyway());
        }
        String list = losses.stream().map(loss -> "• " + loss).collect(Collectors.joining("\n"));
        return prompts.ask(
                Bundle.saveTitle(),
                Bundle.wouldDrop(encoding.format().name(), list),
                List.of(Bundle.chooseAnother(), Bundle.saveAnyway()));
    }

    private boolean mayReplace(String title, Source.OnDisk disk, int games) {
        return !Files.exists(disk.file())
                || prompts.ask(title, Bundle.fileExists(disk.name(), games), List.of(Bundle.replace()))
                        .isPresent();
    }

    private static void requireWritable(Path file) throws IOException {
        if (file.equals(
                Source.OnDisk.of(DataFolder.locate().resolve("current.pgn")).file())) {
            throw new IOException(Bundle.runningGameFile());
        }
        // An atomic replace needs only the folder's permission, and would pass over the file's.
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new IOException(Bundle.readOnly());
        }
    }

    private static boolean isIn(Study study, Source source) {
        return study.origin() instanceof Place place && place.source().equals(source);
    }

    private static boolean isSame(Study one, @Nullable Study other) {
        return other != null && one.origin().equals(other.origin());
    }

    private int gamesIn(Source source) {
        try {
            return content(source).games();
        } catch (IOException noRecord) {
            return 0;
        }
    }

    private Content content(Source source) throws IOException {
        AtomicInteger games = new AtomicInteger();
        try (InputStream in = source.open()) {
            Encoding encoding = records.read(in, entry -> games.incrementAndGet());
            return new Content(encoding, games.get());
        }
    }
}
