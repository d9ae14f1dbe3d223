package org.janggi.files.ui;

import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import javax.swing.JFileChooser;
import org.janggi.engine.settings.Settings;
import org.janggi.files.read.RecentFiles;
import org.jspecify.annotations.Nullable;
import org.openide.windows.WindowManager;

/** A file chooser that starts in the folder of the file opened or saved last. */
public final class FileChooser extends JFileChooser {

    public FileChooser(Settings settings, String title) {
        super(new RecentFiles(settings)
                .all().stream()
                        .findFirst()
                        .map(Path::getParent)
                        .map(Path::toFile)
                        .orElse(null));
        setPreferredSize(new Dimension(680, 440));
        setName("files.chooser");
        setDialogTitle(title);
    }

    /** Shows the dialog, and says whether something was chosen. */
    public boolean choose(int dialogType) {
        setDialogType(dialogType);
        return showDialog(WindowManager.getDefault().getMainWindow(), null) == APPROVE_OPTION;
    }

    /** A word joiner keeps the chooser's own lists from reading a name as markup. */
    @Override
    public @Nullable String getName(File file) {
        String name = super.getName(file);
        return name != null && name.startsWith("<") ? "\u2060" + name : name;
    }
}
