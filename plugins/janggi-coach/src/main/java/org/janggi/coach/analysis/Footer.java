package org.janggi.coach.analysis;

import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.ui.Parts;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle.Messages;

/** Below the lines: what the engine is doing, any message, and the choice of how many lines. */
@Messages({"lineCount=Number of lines", "# {0} - from 1 to 5", "someLines={0,choice,1#1 line|1<{0} lines}"})
final class Footer extends JPanel {
    private static final String LINES_SETTING = "analysis.lines";
    private static final List<String> LINE_COUNTS = List.of("1", "2", "3", "4", "5");
    private static final int USUAL_LINES = 3;

    private final Settings settings;
    private final JLabel status = Parts.paragraph("analysis.status", "muted");
    private final JLabel message = Parts.paragraph("analysis.message", "muted");

    Footer(Settings settings) {
        super(new BorderLayout(6, 4));
        this.settings = settings;
        setOpaque(false);
        JPanel centred = Parts.panel(new GridBagLayout());
        GridBagConstraints wide = new GridBagConstraints();
        wide.fill = GridBagConstraints.HORIZONTAL;
        wide.weightx = 1;
        centred.add(status, wide);
        add(centred);
        add(countChoice(), BorderLayout.EAST);
        add(message, BorderLayout.NORTH);
    }

    int lineCount() {
        int index = LINE_COUNTS.indexOf(settings.get(LINES_SETTING, ""));
        return index < 0 ? USUAL_LINES : index + 1;
    }

    void say(String words) {
        Parts.say(message, words);
        message.setVisible(!words.isEmpty());
    }

    void showStatus(String words) {
        status.setText(words);
    }

    private JComboBox<String> countChoice() {
        JComboBox<String> count = new JComboBox<>();
        IntStream.rangeClosed(1, LINE_COUNTS.size()).forEach(number -> count.addItem(Bundle.someLines(number)));
        count.setName("analysis.count");
        count.getAccessibleContext().setAccessibleName(Bundle.lineCount());
        count.setSelectedIndex(lineCount() - 1);
        count.addActionListener(event -> settings.put(LINES_SETTING, LINE_COUNTS.get(count.getSelectedIndex())));
        return count;
    }
}
