package org.janggi.shell.theme;

import com.formdev.flatlaf.FlatLaf;
import java.awt.EventQueue;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.SwingUtilities;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.theme.JanggiLookAndFeel;
import org.janggi.ui.theme.Style;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.Mode;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The rows of the settings dialog that restyle the running app, which the layer names. */
@Messages({
    "theme=Theme",
    "light=Light",
    "dark=Dark",
    "palette=Colours",
    "traditional=Green and red",
    "colorBlind=Blue and orange (colour-blind)",
    "textSize=Text size",
    "normalText=Normal",
    "largeText=Large",
    "largestText=Largest"
})
public final class StyleSections {
    private StyleSections() {}

    public static JComponent theme() {
        return choice(
                "settings.theme",
                Style.storedIn(settings()).theme(),
                List.of(Bundle.light(), Bundle.dark()),
                theme -> theme.storeIn(settings()));
    }

    public static JComponent palette() {
        return choice(
                "settings.palette",
                Style.storedIn(settings()).palette(),
                List.of(Bundle.traditional(), Bundle.colorBlind()),
                palette -> settings().putEnum(Style.PALETTE, palette));
    }

    public static JComponent textSize() {
        return choice(
                "settings.textSize",
                Style.storedIn(settings()).textSize(),
                List.of(Bundle.normalText(), Bundle.largeText(), Bundle.largestText()),
                size -> settings().putEnum(Style.TEXT_SIZE, size));
    }

    /** @param titles one for each constant, in their order */
    private static <E extends Enum<E>> JComponent choice(
            String name, E chosen, List<String> titles, Consumer<E> store) {
        JPanel row = new JPanel();
        row.setName(name);
        row.setLayout(new BoxLayout(row, BoxLayout.LINE_AXIS));
        ButtonGroup group = new ButtonGroup();
        E[] values = chosen.getDeclaringClass().getEnumConstants();
        for (int i = 0; i < values.length; i++) {
            E value = values[i];
            JRadioButton button = new JRadioButton(titles.get(i), value == chosen);
            button.addItemListener(event -> {
                if (button.isSelected()) {
                    store.accept(value);
                    // Later, since the button's own delegate is still handling the click.
                    EventQueue.invokeLater(StyleSections::restyle);
                }
            });
            group.add(button);
            row.add(button);
            row.add(Box.createHorizontalStrut(18));
        }
        return row;
    }

    static void restyle() {
        FlatLaf.setup(new JanggiLookAndFeel());
        FlatLaf.updateUI();
        // A closed window is in no frame, so Swing does not reach it.
        for (Mode mode : WindowManager.getDefault().getModes()) {
            for (TopComponent window : mode.getTopComponents()) {
                if (SwingUtilities.getWindowAncestor(window) == null) {
                    SwingUtilities.updateComponentTreeUI(window);
                }
            }
        }
    }

    private static Settings settings() {
        return Lookup.getDefault().lookup(Settings.class);
    }
}
