package org.janggi.files.save;

import java.util.List;
import javax.swing.JMenuItem;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Study;
import org.janggi.ui.actions.ChangingMenu;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Leads back to each game with unsaved changes, including those recovered after a crash. */
@ActionID(category = "File", id = "org.janggi.files.UnsavedMenu")
@ActionRegistration(displayName = "#unsavedChanges", lazy = false)
@ActionReference(path = "Menu/File", position = 2500)
@Messages("unsavedChanges=&Unsaved changes")
public final class UnsavedMenu extends ChangingMenu {
    private final Session session = Lookup.getDefault().lookup(Session.class);

    @Override
    protected List<JMenuItem> items() {
        return submenu(
                Bundle.unsavedChanges(),
                session.snapshot().unsaved().stream()
                        .map(study -> Ui.menuItem(study.origin().title(), () -> show(study)))
                        .toList());
    }

    private void show(Study study) {
        session.open(study.origin(), study.game());
        Windows.activate(Windows.BOARD);
    }
}
