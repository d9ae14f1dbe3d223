package org.janggi.shell.menu;

import java.awt.image.BaseMultiResolutionImage;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.ui.controls.Ui;
import org.openide.util.ImageUtilities;
import org.openide.util.NbBundle.Messages;

/** The app's icon, name, version and credits. */
final class AboutPanel extends JPanel {
    private static final String SMALL_PRINT = "font: -1; foreground: $Janggi.muted";

    @Messages({
        "name=Janggi",
        "tagline=Korean chess, to play and to study",
        "# {0} - version number",
        "version=Version {0}",
        "fontCredit=The characters on the pieces are outlines from Noto Serif CJK,",
        "fontLicence=used under the SIL Open Font License 1.1.",
        "platformCredit=Built on the Apache NetBeans Platform and FlatLaf."
    })
    AboutPanel(String version) {
        setLayout(new BoxLayout(this, BoxLayout.PAGE_AXIS));
        setBorder(BorderFactory.createEmptyBorder(28, 36, 12, 36));
        JLabel icon = new JLabel(new ImageIcon(new BaseMultiResolutionImage(
                ImageUtilities.loadImage("org/janggi/shell/menu/icon.png"),
                ImageUtilities.loadImage("org/janggi/shell/menu/icon-2x.png"))));
        icon.setAlignmentX(CENTER_ALIGNMENT);
        add(icon);
        addLine(Bundle.name(), "font: bold +16", 8);
        addLine(Bundle.tagline(), "", 2);
        addLine(Bundle.version(version), "foreground: $Janggi.accentText", 6);
        addLine(Bundle.fontCredit(), SMALL_PRINT, 22);
        addLine(Bundle.fontLicence(), SMALL_PRINT, 2);
        addLine(Bundle.platformCredit(), SMALL_PRINT, 8);
    }

    private void addLine(String text, String style, int spaceAbove) {
        JLabel line = Ui.label(text, style);
        line.setBorder(BorderFactory.createEmptyBorder(spaceAbove, 4, 0, 4));
        line.setAlignmentX(CENTER_ALIGNMENT);
        add(line);
    }
}
