package org.janggi.files.ui;

import java.io.File;
import javax.swing.JFileChooser;
import org.janggi.engine.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.openide.windows.WindowManager;

/** A file chooser that starts in the folder used last. */
public final class FileChooser extends JFileChooser {
    private static final String FOLDER = "files.folder";

    private final Settings settings;

    public FileChooser(Settings settings, String title) {
        super(settings.get(FOLDER, System.getProperty("user.home")));
        this.settings = settings;
        setName("files.chooser");
        setDialogTitle(title);
    }

    /** Shows the dialog, and says whether something was chosen. */
    public boolean choose(int dialogType) {
        setDialogType(dialogType);
        boolean chosen = showDialog(WindowManager.getDefault().getMainWindow(), null) == APPROVE_OPTION;
        if (chosen) {
            settings.put(FOLDER, getCurrentDirectory().getPath());
        }
        return chosen;
    }

    /** A word joiner keeps the chooser's own lists from reading a name as markup. */
    @Override
    public @Nullable String getName(File file) {
        String name = super.getName(file);
        return name != null && name.startsWith("<") ? "\u2060" + name : name;
    }
}
