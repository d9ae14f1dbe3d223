package org.janggi.board.setup;

import java.util.EnumMap;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import org.janggi.board.options.ViewOptions;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;

/** The rule sets in a row, above the line that explains the chosen one. */
final class RulesPicker extends JPanel {
    private final ViewOptions options;
    private final Map<RuleSet, JRadioButton> buttons = new EnumMap<>(RuleSet.class);
    private final Paragraph summary = new Paragraph("", "foreground: $Janggi.muted; font: -1");

    RulesPicker(ViewOptions options) {
        super(new Stack(2));
        this.options = options;
        setOpaque(false);
        ButtonGroup group = new ButtonGroup();
        JPanel row = Ui.panel(new WrapLayout(12, 0));
        for (RuleSet rules : RuleSet.offered()) {
            JRadioButton button = Ui.named(new JRadioButton(Words.name(rules)), "setup.rules." + rules.id());
            button.addActionListener(event -> options.setSetupRules(rules));
            button.setToolTipText(Words.summary(rules));
            group.add(button);
            buttons.put(rules, button);
            row.add(button);
        }
        add(row);
        add(summary);
    }

    void refresh() {
        buttons.forEach((rules, button) -> button.setSelected(rules == options.setupRules()));
        summary.setText(Words.summary(options.setupRules()));
    }
}
