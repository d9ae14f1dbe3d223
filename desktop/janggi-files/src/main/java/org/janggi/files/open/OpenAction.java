package org.janggi.files.open;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.engine.records.Records;
import org.janggi.engine.settings.Settings;
import org.janggi.engine.spi.RecordFormat;
import org.janggi.files.read.RecentFiles;
import org.janggi.ui.dialogs.FileChooser;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

@ActionID(category = "File", id = "org.janggi.files.OpenAction")
@ActionRegistration(displayName = "#open")
@ActionReferences({
    @ActionReference(path = "Menu/File", position = 100),
    @ActionReference(path = "Shortcuts", name = "D-O")
})
@Messages({"open=&Open…", "openTitle=Open", "openFromHome=Open a record", "recordFiles=Janggi records"})
public final class OpenAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        FileChooser chooser = new RecentFiles(Lookup.getDefault().lookup(Settings.class)).chooser(Bundle.openTitle());
        chooser.setMultiSelectionEnabled(true);
        Stream<String> extensions =
                Lookup.getDefault().lookup(Records.class).formats().stream().map(RecordFormat::id);
        chooser.setFileFilter(new FileNameExtensionFilter(
                Bundle.recordFiles(),
                Stream.concat(extensions, Stream.of("txt")).toArray(String[]::new)));
        List<Path> files = chooser.chooseToOpen();
        if (!files.isEmpty()) {
            Lookup.getDefault().lookup(Opener.class).openFiles(files);
        }
    }

    @ActionID(category = "File", id = "org.janggi.files.OpenFromHome")
    @ActionRegistration(displayName = "#openFromHome")
    @ActionReference(path = "Janggi/Home/Rows/games/Links", position = 200)
    public static ActionListener fromHome() {
        return new OpenAction();
    }
}
