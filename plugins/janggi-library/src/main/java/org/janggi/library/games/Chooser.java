package org.janggi.library.games;

import java.io.File;
import javax.swing.JFileChooser;
import org.janggi.engine.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.windows.WindowManager;

/** File choosers that start where the last one ended. */
final class Chooser extends JFileChooser {
    private static final String FOLDER = "library.folder";

    private final Settings settings = Lookup.getDefault().lookup(Settings.class);

    Chooser(String title) {
        setDialogTitle(title);
        String folder = settings.get(FOLDER, "");
        if (!folder.isEmpty()) {
            setCurrentDirectory(new File(folder));
        }
    }

    /** An invisible first character keeps a name such as {@code <html>x} from being read as markup. */
    @Override
    public @Nullable String getName(File file) {
        String shown = super.getName(file);
        return shown == null ? null : shown.replaceFirst("^<", "\u2060<");
    }

    /** Whether the player chose something. */
    boolean ask(String button) {
        setApproveButtonText(button);
        boolean chosen = showDialog(WindowManager.getDefault().getMainWindow(), null) == APPROVE_OPTION;
        if (chosen) {
            settings.put(FOLDER, getCurrentDirectory().getPath());
        }
        return chosen;
    }
}
