package org.janggi.computer.play;

import java.awt.BorderLayout;
import java.awt.FontMetrics;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.janggi.computer.analysis.Strength;
import org.janggi.computer.engines.Analysts;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.openide.util.Lookup;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;

/** The computer's part of the setup: its level, and which engine will play. */
@Messages("levelSlider=The computer’s level")
public final class LevelPanel extends JPanel {

    private final Settings settings = Lookup.getDefault().lookup(Settings.class);
    private final JLabel title = Ui.named(Ui.label("", "font: bold +1"), "computer.level.title");
    private final JLabel engine = Ui.named(new Paragraph("", "foreground: $Janggi.muted"), "computer.engine");

    public LevelPanel() {
        super(new BorderLayout(12, 0));
        putClientProperty("FlatLaf.style", "background: $Janggi.card; border: 6,12,6,12,$Janggi.line,1,16");
        JSlider slider =
                new JSlider(1, Strength.TOP_LEVEL, Level.chosenIn(settings).number());
        slider.setName("computer.level");
        slider.getAccessibleContext().setAccessibleName(Bundle.levelSlider());
        slider.setOpaque(false);
        slider.setMajorTickSpacing(1);
        slider.setSnapToTicks(true);
        slider.setPaintLabels(true);
        slider.addChangeListener(event -> new Level(slider.getValue()).chooseIn(settings));
        JPanel words = Ui.panel(new BorderLayout(), engine);
        words.add(title, BorderLayout.NORTH);
        words.add(Box.createHorizontalStrut(widestTitle()), BorderLayout.SOUTH);
        add(words, BorderLayout.WEST);
        add(slider);
        settings.watch(() -> Mutex.EVENT.readAccess(this::refresh));
        refresh();
    }

    private void refresh() {
        title.setText(Level.chosenIn(settings).title());
        engine.setText(Analysts.title(settings));
    }

    /** So that the slider keeps its length while it is dragged. */
    private int widestTitle() {
        FontMetrics metrics = title.getFontMetrics(title.getFont());
        return IntStream.rangeClosed(1, Strength.TOP_LEVEL)
                .map(number -> metrics.stringWidth(new Level(number).title()))
                .max()
                .orElseThrow();
    }
}
