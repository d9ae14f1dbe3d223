package org.janggi.computer.engines;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.janggi.ui.controls.Ui;

/** A field of the right kind for each of an engine's options. */
final class OptionFields {
    final EngineForm form = new EngineForm();
    private final Map<UciOption, Supplier<String>> values = new LinkedHashMap<>();

    OptionFields(List<UciOption> options, Map<String, String> chosen) {
        options.forEach(option ->
                values.put(option, add(option, option.fit(chosen.getOrDefault(option.name(), option.usual())))));
    }

    /** Those that differ from the engine's own. */
    Map<String, String> changed() {
        Map<String, String> changed = new LinkedHashMap<>();
        values.forEach((option, field) -> {
            if (!field.get().equals(option.fit(option.usual()))) {
                changed.put(option.name(), field.get());
            }
        });
        return changed;
    }

    private Supplier<String> add(UciOption option, String value) {
        switch (option.type()) {
            case "check" -> {
                JCheckBox box = new JCheckBox("", Boolean.parseBoolean(value));
                form.row(option.name(), box);
                return () -> Boolean.toString(box.isSelected());
            }
            case "spin" -> {
                JSpinner spinner = EngineForm.spinner(Long.parseLong(value), option.least(), option.most());
                form.row(option.name(), spinner);
                return () -> Integer.toString(EngineForm.valueOf(spinner));
            }
            case "combo" -> {
                JComboBox<String> box = new JComboBox<>();
                box.setRenderer(Ui.plain(new DefaultListCellRenderer()));
                box.setPrototypeDisplayValue("m".repeat(12));
                option.choices().forEach(box::addItem);
                box.setSelectedItem(value);
                form.row(option.name(), box);
                return () -> Objects.toString(box.getSelectedItem(), value);
            }
            default -> {
                JTextField field = new JTextField(value, 14);
                form.row(option.name(), field);
                return () -> field.getText().replaceAll("\\p{Cntrl}", " ").strip();
            }
        }
    }
}
