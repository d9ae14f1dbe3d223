package org.janggi.manager.ui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.io.File;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.manager.store.Plugin;
import org.janggi.manager.store.PluginRefusedException;
import org.janggi.manager.store.PluginToInstall;
import org.jspecify.annotations.Nullable;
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
    "confirmRemove=Remove",
    "cancel=Cancel",
    "ok=OK",
    "# {0} - the system's words",
    "diskFailure=A file could not be read or written: {0}",
    "# {0} - a file",
    "denied=You have no permission to use {0}."
})
record PluginPrompts(Component owner) {
    Optional<Path> chooseFile() {
        JFileChooser chooser = new JFileChooser() {
            /** Swing would take a name that starts with a tag for HTML. */
            @Override
            public @Nullable String getName(@Nullable File file) {
                String name = super.getName(file);
                return name != null && name.startsWith("<") ? "\u2060" + name : name;
            }
        };
        chooser.setName("plugins.chooser");
        chooser.setDialogTitle(Bundle.chooseTitle());
        chooser.setFileFilter(new FileNameExtensionFilter(Bundle.pluginFiles(), "nbm"));
        return chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }

    boolean confirmInstall(PluginToInstall candidate) {
        Plugin plugin = candidate.plugin();
        String question = candidate
                .replaced()
                .map(old -> Bundle.replaceQuestion(plugin.name(), plugin.version(), old.version()))
                .orElseGet(() -> Bundle.installQuestion(plugin.name(), plugin.version()));
        return ask(question, Bundle.rights(), JOptionPane.WARNING_MESSAGE, Bundle.confirmInstall(), Bundle.cancel());
    }

    boolean confirmRemove(Plugin plugin) {
        return ask(
                Bundle.removeQuestion(plugin.name()),
                Bundle.removeEffect(),
                JOptionPane.QUESTION_MESSAGE,
                Bundle.confirmRemove(),
                Bundle.cancel());
    }

    void refuse(String heading, Exception failure) {
        String cause = String.valueOf(failure.getMessage());
        if (failure instanceof AccessDeniedException) {
            cause = Bundle.denied(cause);
        } else if (!(failure instanceof PluginRefusedException)) {
            cause = Bundle.diskFailure(cause);
        }
        ask(heading, cause, JOptionPane.ERROR_MESSAGE, Bundle.ok());
    }

    /** Whether the first button was pressed. Enter presses the last, so a stray one changes nothing. */
    private boolean ask(String heading, String text, int kind, String... buttons) {
        JTextArea head = Texts.styled(Texts.paragraph(heading, "plugins.heading", 30), "font: bold");
        JPanel message = new JPanel(new BorderLayout(0, 10));
        message.add(head, BorderLayout.NORTH);
        message.add(Texts.paragraph(text, "plugins.message", 30));
        JOptionPane pane =
                new JOptionPane(message, kind, JOptionPane.DEFAULT_OPTION, null, buttons, buttons[buttons.length - 1]);
        JDialog dialog = pane.createDialog(owner, Bundle.title());
        dialog.getAccessibleContext().setAccessibleDescription(heading + "\n" + text);
        dialog.setVisible(true);
        dialog.dispose();
        return buttons[0].equals(pane.getValue());
    }
}
