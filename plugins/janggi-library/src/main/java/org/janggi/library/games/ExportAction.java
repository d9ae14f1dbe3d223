package org.janggi.library.games;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.io.File;
import javax.swing.JFileChooser;
import org.janggi.library.store.Progress;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

@ActionID(category = "File", id = "org.janggi.history.ExportAction")
@ActionRegistration(displayName = "#exportLibrary")
@ActionReference(path = "Menu/File", position = 3200)
@Messages({
    "exportLibrary=Export library…",
    "exportTitle=Export the library to PGN",
    "exportButton=Export",
    "exportReplace=A file of that name exists. Replace it?",
    "# {0} - a number",
    "exporting=Exporting. Games written: {0}",
    "# {0} - a number",
    "# {1} - a file",
    "exported={0,choice,0#No games were|1#One game was|1<{0,number,integer} games were} exported to {1}."
})
public final class ExportAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        choose();
    }

    static void choose() {
        Chooser chooser = new Chooser(Bundle.exportTitle());
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setSelectedFile(new File("janggi-library.pgn"));
        if (!chooser.ask(Bundle.exportButton())) {
            return;
        }
        File chosen = chooser.getSelectedFile();
        File file = chosen.getName().contains(".") ? chosen : new File(chosen + ".pgn");
        if (file.exists() && !mayReplace()) {
            return;
        }
        Windows.activate(GamesWindow.ID);
        Progress progress = new Progress();
        LibraryService.get()
                .start(
                        new LibraryService.Job(progress, Bundle::exporting),
                        library -> {
                            library.export(file.toPath(), progress);
                            return progress.games();
                        },
                        games -> Windows.tell(
                                Bundle.exportTitle(),
                                Bundle.exported(games, file),
                                NotifyDescriptor.INFORMATION_MESSAGE));
    }

    private static boolean mayReplace() {
        return NotifyDescriptor.YES_OPTION.equals(DialogDisplayer.getDefault()
                .notify(new NotifyDescriptor.Confirmation(
                        Bundle.exportReplace(), Bundle.exportTitle(), NotifyDescriptor.YES_NO_OPTION)));
    }
}
