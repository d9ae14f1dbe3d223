package org.janggi.board.export;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.board.ui.Dialogs;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.WindowManager;

/** Asks where a picture goes. It adds a missing extension, and asks before it lets a file be replaced. */
@Messages({
    "# {0} - file name",
    "replaceQuestion=“{0}” exists already. Replace it?",
    "replace=Replace",
    "keepFile=Keep it",
    "# {0} - file name",
    "badName=“{0}” cannot be the name of a file here."
})
final class TargetChooser extends JFileChooser {
    private static final String FOLDER = "export.folder";

    private final String extension;

    private TargetChooser(String folder, String extension) {
        super(folder);
        this.extension = extension;
    }

    static Optional<Path> ask(Settings settings, String title, String kind, String extension) {
        TargetChooser chooser = new TargetChooser(settings.get(FOLDER, System.getProperty("user.home")), extension);
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter(kind, extension));
        chooser.setSelectedFile(new File("janggi." + extension));
        if (chooser.showSaveDialog(WindowManager.getDefault().getMainWindow()) != APPROVE_OPTION) {
            return Optional.empty();
        }
        File file = chooser.getSelectedFile().getAbsoluteFile();
        settings.put(FOLDER, Objects.requireNonNullElse(file.getParent(), ""));
        return Optional.of(file.toPath());
    }

    @Override
    public void approveSelection() {
        File typed = getSelectedFile();
        File file = typed.getName().toLowerCase(Locale.ROOT).endsWith("." + extension)
                ? typed
                : new File(typed + "." + extension);
        try {
            if (!Files.exists(file.toPath())
                    || Dialogs.confirm(
                            getDialogTitle(),
                            Bundle.replaceQuestion(file.getName()),
                            Bundle.replace(),
                            Bundle.keepFile())) {
                setSelectedFile(file);
                super.approveSelection();
            }
        } catch (InvalidPathException invalid) {
            Dialogs.complain(Bundle.badName(file.getName()));
        }
    }
}
