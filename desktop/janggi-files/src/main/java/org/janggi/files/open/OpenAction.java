package org.janggi.files.open;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.io.File;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.janggi.engine.records.Records;
import org.janggi.engine.settings.Settings;
import org.janggi.engine.spi.RecordFormat;
import org.janggi.files.ui.FileChooser;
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
@Messages({"open=&Open…", "openTitle=Open", "recordFiles=Janggi records"})
public final class OpenAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        FileChooser chooser = new FileChooser(Lookup.getDefault().lookup(Settings.class), Bundle.openTitle());
        chooser.setMultiSelectionEnabled(true);
        Stream<String> extensions =
                Lookup.getDefault().lookup(Records.class).formats().stream().map(RecordFormat::id);
        chooser.setFileFilter(new FileNameExtensionFilter(
                Bundle.recordFiles(),
                Stream.concat(extensions, Stream.of("txt")).toArray(String[]::new)));
        if (chooser.choose(JFileChooser.OPEN_DIALOG)) {
            Opener.openFiles(
                    Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList());
        }
    }
}
