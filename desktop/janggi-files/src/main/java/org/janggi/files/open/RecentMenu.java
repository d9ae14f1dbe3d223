package org.janggi.files.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JMenuItem;
import org.janggi.files.read.RecentFiles;
import org.janggi.files.read.Source;
import org.janggi.files.ui.Plain;
import org.janggi.ui.actions.ChangingMenu;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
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
        RecentFiles recent = Opener.recentFiles();
        List<JMenuItem> items = new ArrayList<>();
        for (Path file : recent.all()) {
            Path folder = Objects.requireNonNullElse(file.getParent(), file);
            String name = Bundle.recentFile(file.getFileName(), new Source.OnDisk(folder).name());
            items.add(Plain.menuItem(name, () -> Opener.openFiles(List.of(file))));
        }
        if (!items.isEmpty()) {
            items.add(Plain.menuItem(Bundle.clearRecent(), recent::clear));
        }
        return submenu(Bundle.openRecent(), items);
    }
}
