package org.janggi.library.games;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JFileChooser;
import org.janggi.engine.records.Records;
import org.janggi.library.store.Library;
import org.janggi.library.store.Progress;
import org.openide.NotifyDescriptor;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

@ActionID(category = "File", id = "org.janggi.history.ImportAction")
@ActionRegistration(displayName = "#importGames")
@ActionReference(path = "Menu/File", position = 3100, separatorBefore = 3090)
@Messages({
    "importGames=Import games…",
    "importTitle=Import games from files or folders",
    "importButton=Import",
    "# {0} - a number",
    "importing=Importing. Games read: {0}",
    "importReport=Import report"
})
public final class ImportAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        choose();
    }

    static void choose() {
        Chooser chooser = new Chooser(Bundle.importTitle());
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setMultiSelectionEnabled(true);
        if (chooser.ask(Bundle.importButton())) {
            importAll(List.of(chooser.getSelectedFiles()));
        }
    }

    static void importAll(List<File> files) {
        Windows.activate(GamesWindow.ID);
        List<Path> roots;
        try {
            roots = files.stream().map(File::toPath).toList();
        } catch (InvalidPathException e) {
            Windows.tell(Bundle.importReport(), Library.causeOf(e), NotifyDescriptor.ERROR_MESSAGE);
            return;
        }
        Progress progress = new Progress();
        LibraryService.get()
                .start(
                        new LibraryService.Job(progress, Bundle::importing),
                        library -> library.importAll(Lookup.getDefault().lookup(Records.class), roots, progress),
                        report -> Windows.tell(
                                Bundle.importReport(),
                                ReportText.of(report),
                                report.failure() == null && report.problems().isEmpty()
                                        ? NotifyDescriptor.INFORMATION_MESSAGE
                                        : NotifyDescriptor.WARNING_MESSAGE));
    }
}
