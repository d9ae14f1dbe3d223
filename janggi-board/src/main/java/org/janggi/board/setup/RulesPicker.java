package org.janggi.board.setup;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.SwingConstants;
import org.janggi.board.options.ViewOptions;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;

/** The rule sets, each with its line of explanation beside it. */
final class RulesPicker extends JPanel {
    private static final int GAP = 10;

    private record Row(RuleSet rules, JRadioButton button, Paragraph summary) {}

    private final ViewOptions options;
    private final List<Row> rows = new ArrayList<>();

    RulesPicker(ViewOptions options) {
        super(null);
        this.options = options;
        setOpaque(false);
        ButtonGroup group = new ButtonGroup();
        for (RuleSet rules : RuleSet.playable()) {
            JRadioButton button = Ui.named(new JRadioButton(Words.name(rules)), "setup.rules." + rules.id());
            button.addActionListener(event -> options.setSetupRules(rules));
            button.getAccessibleContext().setAccessibleDescription(Words.summary(rules));
            Paragraph summary =
                    new Paragraph(Words.summary(rules), SwingConstants.LEFT, "foreground: $Janggi.muted; font: -1");
            summary.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    options.setSetupRules(rules);
                }
            });
            group.add(button);
            rows.add(new Row(rules, button, summary));
            add(button);
            add(summary);
        }
    }

    void refresh() {
        rows.forEach(row -> row.button().setSelected(row.rules() == options.setupRules()));
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(getWidth(), arrange());
    }

    @Override
    public void doLayout() {
        arrange();
    }

    private int arrange() {
        int left = rows.stream()
                .map(Row::button)
                .map(Component::getPreferredSize)
                .mapToInt(size -> size.width)
                .max()
                .orElse(0);
        int width = getWidth() - left - GAP;
        int y = 0;
        for (Row row : rows) {
            int textHeight = Stack.heightAt(row.summary(), width);
            int height = Math.max(row.button().getPreferredSize().height, textHeight + 5) + 2;
            row.button().setBounds(0, y, left, height);
            row.summary().setBounds(left + GAP, y + (height - textHeight) / 2, width, textHeight);
            y += height;
        }
        return y;
    }
}
