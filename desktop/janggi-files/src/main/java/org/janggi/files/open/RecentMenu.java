package org.janggi.files.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JMenuItem;
import org.janggi.engine.settings.Settings;
import org.janggi.files.read.RecentFiles;
import org.janggi.files.read.Source;
import org.janggi.ui.actions.ChangingMenu;
import org.janggi.ui.controls.Ui;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

@ActionID(category = "File", id = "org.janggi.files.RecentMenu")
@ActionRegistration(displayName = "#openRecent", lazy = false)
@ActionReference(path = "Menu/File", position = 200)
@Messages({
    "openRecent=Open &recent",
    "clearRecent=Clear this list",
    "# {0} - name",
    "# {1} - folder",
    "recentFile={0} ({1})"
})
public final class RecentMenu extends ChangingMenu {
    @Override
    protected List<JMenuItem> items() {
        RecentFiles recent = new RecentFiles(Lookup.getDefault().lookup(Settings.class));
        Opener opener = Lookup.getDefault().lookup(Opener.class);
        List<JMenuItem> items = new ArrayList<>();
        for (Path file : recent.all()) {
            Path folder = Objects.requireNonNullElse(file.getParent(), file);
            String name = Bundle.recentFile(file.getFileName(), new Source.OnDisk(folder).name());
            items.add(Ui.menuItem(name, () -> opener.openFiles(List.of(file))));
        }
        if (!items.isEmpty()) {
            items.add(Ui.menuItem(Bundle.clearRecent(), recent::clear));
        }
        return submenu(Bundle.openRecent(), items);
    }
}
