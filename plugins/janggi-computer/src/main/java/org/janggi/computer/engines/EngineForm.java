package org.janggi.computer.engines;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import org.janggi.ui.controls.Ui;

/** Rows of a label and a field. Labels may come from an engine, so they are never read as HTML. */
final class EngineForm extends JPanel {
    private static final int WIDEST_LABEL = 220;

    EngineForm() {
        super(new GridBagLayout());
    }

    static JSpinner spinner(long value, long least, long most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel((int) value, (int) least, (int) most, 1));
        JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
        editor.getTextField().setColumns(6);
        spinner.setEditor(editor);
        return spinner;
    }

    /** With what has been typed and not yet entered. */
    static int valueOf(JSpinner spinner) {
        SpinnerNumberModel model = (SpinnerNumberModel) spinner.getModel();
        String typed = textOf(spinner).getText().strip();
        return (int) Numbers.within(
                typed,
                (Integer) model.getMinimum(),
                (Integer) model.getMaximum(),
                model.getNumber().intValue());
    }

    void row(String title, JComponent field, JComponent... beside) {
        JLabel label = Ui.plain(new JLabel());
        label.setText(title);
        label.setLabelFor(field);
        Dimension size = label.getPreferredSize();
        label.setPreferredSize(new Dimension(Math.min(WIDEST_LABEL, size.width + 2), size.height));
        label.setMinimumSize(label.getPreferredSize());
        field.setName("engine." + title);
        field.getAccessibleContext().setAccessibleName(title);
        scrollToWhenFocused(field);
        GridBagConstraints place = new GridBagConstraints();
        place.gridy = getComponentCount();
        place.anchor = GridBagConstraints.LINE_START;
        place.insets = new Insets(3, 0, 3, 8);
        add(label, place);
        place.weightx = 1;
        place.fill = field instanceof JTextField ? GridBagConstraints.HORIZONTAL : GridBagConstraints.NONE;
        add(field, place);
        place.weightx = 0;
        place.fill = GridBagConstraints.HORIZONTAL;
        for (JComponent other : beside) {
            add(other, place);
        }
    }

    private void scrollToWhenFocused(JComponent field) {
        JComponent focused = field instanceof JSpinner spinner ? textOf(spinner) : field;
        focused.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                scrollRectToVisible(field.getBounds());
            }
        });
    }

    private static JTextField textOf(JSpinner spinner) {
        return ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField();
    }

    @Override
    public void setEnabled(boolean enabled) {
        super.setEnabled(enabled);
        for (Component part : getComponents()) {
            part.setEnabled(enabled);
        }
    }
}
