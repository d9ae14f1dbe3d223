package org.janggi.shell.settings;

import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import org.janggi.ui.controls.Ui;
import org.openide.filesystems.FileObject;
import org.openide.filesystems.FileUtil;

/** A row for each component in the layer folder, headed by its file's {@code displayName}. */
final class Sections extends JPanel {
    private static final String FOLDER = "Janggi/Settings";
    private static final int GAP = 9;

    Sections() {
        super(new GridBagLayout());
        setName("settings");
        setBorder(BorderFactory.createEmptyBorder(8, 24, 0, 24));
        for (FileObject file :
                FileUtil.getOrder(List.of(FileUtil.getConfigFile(FOLDER).getChildren()), false)) {
            JComponent section = FileUtil.getConfigObject(file.getPath(), JComponent.class);
            if (section != null) {
                addRow(file.getAttribute("displayName") instanceof String title ? title : "", section);
            }
        }
    }

    private void addRow(String title, JComponent section) {
        JLabel heading = Ui.label(title, "font: bold");
        heading.setLabelFor(section);

        GridBagConstraints place = new GridBagConstraints();
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets = new Insets(GAP, 0, GAP, 28);
        add(heading, place);
        place.gridwidth = GridBagConstraints.REMAINDER;
        place.weightx = 1;
        place.insets = new Insets(GAP, 0, GAP, 0);
        add(section, place);
        place.insets = new Insets(0, 0, 0, 0);
        add(new JSeparator(), place);
    }
}
