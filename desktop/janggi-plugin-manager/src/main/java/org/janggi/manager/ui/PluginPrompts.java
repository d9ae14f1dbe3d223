package org.janggi.manager.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.engine.settings.FileFailure;
import org.janggi.engine.settings.Settings;
import org.janggi.manager.store.Plugin;
import org.janggi.manager.store.PluginToInstall;
import org.janggi.ui.dialogs.Dialogs;
import org.janggi.ui.dialogs.FileChooser;
import org.openide.util.NbBundle.Messages;

/** The questions and messages of the Plugins dialog. */
@Messages({
    "chooseTitle=Install a plugin",
    "pluginFiles=Plugins (*.nbm)",
    "# {0} - name",
    "# {1} - version",
    "installQuestion=Install “{0}”, version {1}?",
    "# {0} - name",
    "# {1} - version",
    "# {2} - installed version",
    "replaceQuestion=Install “{0}”, version {1}, in place of version {2}?",
    "rights=A plugin is a program, and runs with all your rights: it can read, change and send any of your files. Install it only if you trust the people who made it.",
    "confirmInstall=Install",
    "# {0} - name",
    "removeQuestion=Remove “{0}”?",
    "removeEffect=Your games stay. To have the plugin back, you will need its file.",
    "confirmRemove=Remove"
})
final class PluginPrompts {
    private PluginPrompts() {}

    static Optional<Path> chooseFile(Settings settings) {
        FileChooser chooser = new FileChooser(Bundle.chooseTitle(), settings, "plugins.folder");
        chooser.setFileFilter(new FileNameExtensionFilter(Bundle.pluginFiles(), "nbm"));
        return chooser.chooseToOpen().stream().findFirst();
    }

    static boolean confirmInstall(PluginToInstall candidate) {
        Plugin plugin = candidate.plugin();
        String question = candidate
                .replaced()
                .map(old -> Bundle.replaceQuestion(plugin.name(), plugin.version(), old.version()))
                .orElseGet(() -> Bundle.installQuestion(plugin.name(), plugin.version()));
        return Dialogs.confirm(Bundle.title(), question + "\n\n" + Bundle.rights(), Bundle.confirmInstall());
    }

    static boolean confirmRemove(Plugin plugin) {
        String question = Bundle.removeQuestion(plugin.name()) + "\n\n" + Bundle.removeEffect();
        return Dialogs.confirm(Bundle.title(), question, Bundle.confirmRemove());
    }

    static void refuse(String heading, IOException failure) {
        Dialogs.warn(Bundle.title(), heading + "\n\n" + FileFailure.describe(failure));
    }
}
