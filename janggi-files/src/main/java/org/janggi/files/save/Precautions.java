package org.janggi.files.save;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Records;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.settings.DataFolder;
import org.janggi.files.read.Source;
import org.openide.util.NbBundle.Messages;

/** What is asked and checked before a file is written. */
@Messages({
    "# {0} - format",
    "# {1} - list of what is dropped",
    "wouldDrop=This {0} file cannot hold everything in the game. It would leave out:\n\n{1}",
    "chooseAnother=Save elsewhere…",
    "saveAnyway=Save anyway",
    "# {0} - file name",
    "# {1} - number of games",
    "fileExists=“{0}” already exists.{1,choice,0#|1#|1< All {1,number,integer} games in it would be lost.} Replace it?",
    "replace=Replace",
    "runningGameFile=The app rewrites this file at each move, so your changes would not last there.",
    "readOnly=The file is read-only."
})
record Precautions(Records records, Prompts prompts) {
    enum Decision {
        WRITE,
        ELSEWHERE,
        CANCEL
    }

    /** What a file holds. */
    record Content(Encoding encoding, int games) {}

    /** Asks only if something would be left out. */
    Decision aboutLosses(Game game, Encoding encoding) {
        List<String> losses = records.losses(game, encoding);
        if (losses.isEmpty()) {
            return Decision.WRITE;
        }
        String list = losses.stream().map(loss -> "• " + loss).collect(Collectors.joining("\n"));
        String question = Bundle.wouldDrop(encoding.format().name(), list);
        return prompts.ask(Bundle.saveTitle(), question, List.of(Bundle.chooseAnother(), Bundle.saveAnyway()))
                .map(answer -> answer.equals(Bundle.saveAnyway()) ? Decision.WRITE : Decision.ELSEWHERE)
                .orElse(Decision.CANCEL);
    }

    boolean mayReplace(String title, Source.OnDisk disk, int gamesLost) {
        return !Files.exists(disk.file())
                || prompts.ask(title, Bundle.fileExists(disk.name(), gamesLost), List.of(Bundle.replace()))
                        .isPresent();
    }

    void requireWritable(Source.OnDisk disk) throws IOException {
        if (disk.equals(Source.OnDisk.of(DataFolder.locate().resolve("current.pgn")))) {
            throw new IOException(Bundle.runningGameFile());
        }
        // An atomic replace needs only the folder's permission, and would pass over the file's.
        if (Files.exists(disk.file()) && !Files.isWritable(disk.file())) {
            throw new IOException(Bundle.readOnly());
        }
    }

    int gamesIn(Source source) {
        try {
            return content(source).games();
        } catch (IOException noRecord) {
            return 0;
        }
    }

    Content content(Source source) throws IOException {
        AtomicInteger games = new AtomicInteger();
        try (InputStream in = source.open()) {
            Encoding encoding = records.read(in, entry -> games.incrementAndGet());
            return new Content(encoding, games.get());
        }
    }
}
