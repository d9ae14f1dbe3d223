package org.janggi.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComboBox;

/** A drop-down list of values that reports only what the player chooses. */
public final class Choice<T> extends JComboBox<String> {
    private final List<T> values;
    private boolean reporting = true;

    public Choice(String name, List<T> values, Function<T, String> title, Consumer<T> chosen) {
        super(values.stream().map(title).toArray(String[]::new));
        this.values = values;
        setMaximumRowCount(values.size());
        getAccessibleContext().setAccessibleName(name);
        addActionListener(event -> {
            if (reporting && getSelectedIndex() >= 0) {
                chosen.accept(values.get(getSelectedIndex()));
            }
        });
    }

    public void showValue(T value) {
        reporting = false;
        setSelectedIndex(values.indexOf(value));
        reporting = true;
    }
}
