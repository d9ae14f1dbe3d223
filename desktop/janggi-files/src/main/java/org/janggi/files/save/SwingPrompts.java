package org.janggi.files.save;

import java.util.List;
import java.util.Optional;
import javax.swing.filechooser.FileFilter;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.files.read.RecentFiles;
import org.janggi.ui.dialogs.Answer;
import org.janggi.ui.dialogs.Dialogs;
import org.janggi.ui.dialogs.FileChooser;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;

@Messages({"# {0} - format", "# {1} - character set", "fileKind={0} ({1})"})
record SwingPrompts(RecentFiles recent) implements Prompts {
    @Override
    public <T> Optional<T> ask(String title, String question, List<Answer<T>> answers) {
        return Dialogs.ask(title, question, answers);
    }

    @Override
    public void tell(String title, String message) {
        Dialogs.warn(title, message);
    }

    @Override
    public Optional<Target> chooseTarget(String title, String name, List<Encoding> offered) {
        return Mutex.EVENT.readAccess((Mutex.Action<Optional<Target>>) () -> showChooser(title, name, offered));
    }

    private Optional<Target> showChooser(String title, String name, List<Encoding> offered) {
        FileChooser chooser = recent.chooser(title);
        chooser.setAcceptAllFileFilterUsed(false);
        List<FileFilter> kinds = offered.stream().map(SwingPrompts::kind).toList();
        kinds.forEach(chooser::addChoosableFileFilter);
        return chooser.chooseToSave(name).map(typed -> {
            // A name with a wildcard leaves a filter of the chooser's own.
            Encoding chosen = offered.get(Math.max(0, kinds.indexOf(chooser.getFileFilter())));
            return FileNames.target(typed, chosen, offered);
        });
    }

    private static FileFilter kind(Encoding encoding) {
        String charset = encoding.charset().name().replace("x-windows-949", "MS949");
        return new FileNameExtensionFilter(
                Bundle.fileKind(encoding.format().name(), charset),
                encoding.format().id());
    }
}
