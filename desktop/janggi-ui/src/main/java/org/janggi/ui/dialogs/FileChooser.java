package org.janggi.ui.dialogs;

import java.awt.Dimension;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.engine.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;
import org.openide.util.Utilities;

/** A file chooser that starts where the last one for the same purpose ended, and refuses impossible names. */
@Messages({
    "# {0} - file name",
    "badName=“{0}” cannot be the name of a file here. Leave out signs such as : ? * \" < > |",
    "# {0} - file name",
    "replaceQuestion=“{0}” exists already. Replace it?",
    "replace=Replace",
    "keepFile=Keep it"
})
public final class FileChooser extends JFileChooser {
    private final Settings settings;
    private final String folderSetting;
    private @Nullable String requiredExtension;

    /** @param folderSetting the setting that remembers the folder */
    public FileChooser(String title, Settings settings, String folderSetting) {
        super(settings.get(folderSetting, System.getProperty("user.home")));
        this.settings = settings;
        this.folderSetting = folderSetting;
        setPreferredSize(new Dimension(680, 440));
        setName("chooser");
        setDialogTitle(title);
    }

    /** The files or folders chosen: none after Cancel. */
    public List<Path> chooseToOpen() {
        if (!choose(OPEN_DIALOG)) {
            return List.of();
        }
        return selection().map(File::toPath).toList();
    }

    /** The name as it was typed. The caller asks before it replaces a file. */
    public Optional<Path> chooseToSave(String suggestedName) {
        setSelectedFile(new File(getCurrentDirectory(), suggestedName));
        return choose(SAVE_DIALOG) ? Optional.of(getSelectedFile().toPath()) : Optional.empty();
    }

    /** For one kind of file. It adds a missing extension, and asks before it lets a file be replaced. */
    public Optional<Path> chooseToSave(String suggestedStem, String kind, String extension) {
        requiredExtension = "." + extension;
        setFileFilter(new FileNameExtensionFilter(kind, extension));
        return chooseToSave(suggestedStem + requiredExtension);
    }

    @Override
    public void approveSelection() {
        try {
            selection().forEach(File::toPath);
        } catch (InvalidPathException impossible) {
            Dialogs.warn(getDialogTitle(), Bundle.badName(new File(impossible.getInput()).getName()));
            return;
        }
        if (requiredExtension == null || completeName(requiredExtension)) {
            super.approveSelection();
        }
    }

    /** A word joiner keeps the chooser's own lists from reading a name as HTML. */
    @Override
    public @Nullable String getName(@Nullable File file) {
        String name = super.getName(file);
        return name != null && name.startsWith("<") ? "\u2060" + name : name;
    }

    /** Adds the extension, and says whether that file may be written. */
    private boolean completeName(String extension) {
        File typed = getSelectedFile();
        File file = typed.getName().toLowerCase(Locale.ROOT).endsWith(extension) ? typed : new File(typed + extension);
        setSelectedFile(file);
        return !file.exists()
                || Dialogs.confirm(
                        getDialogTitle(), Bundle.replaceQuestion(file.getName()), Bundle.replace(), Bundle.keepFile());
    }

    private Stream<File> selection() {
        return getSelectedFiles().length > 0 ? Stream.of(getSelectedFiles()) : Stream.ofNullable(getSelectedFile());
    }

    private boolean choose(int dialogType) {
        setDialogType(dialogType);
        // The platform names the focused control, and the chooser belongs in the middle of its window.
        boolean chosen = showDialog(SwingUtilities.getRoot(Utilities.findDialogParent()), null) == APPROVE_OPTION;
        if (chosen) {
            File folder = selection()
                    .findFirst()
                    .map(file -> file.getAbsoluteFile().getParentFile())
                    .orElse(getCurrentDirectory());
            settings.put(folderSetting, folder.getPath());
        }
        return chosen;
    }
}
