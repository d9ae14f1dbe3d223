package org.janggi.library.games;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.text.Words;
import org.janggi.library.store.Day;
import org.janggi.library.store.Filter;
import org.janggi.library.store.GameStatus;
import org.janggi.library.store.Result;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The fields that narrow the list of games. */
@Messages({
    "filterPlayer=Player",
    "filterEvent=Event",
    "filterFrom=From",
    "filterUntil=Until",
    "filterDateHint=A year, month or day, such as 2019, 2019-03 or 2019-03-05",
    "filterAny=Any"
})
final class FilterBar extends JPanel {
    private final Runnable onChange;
    private final JTextField player;
    private final JTextField event;
    private final JTextField from;
    private final JTextField until;
    private final Supplier<Optional<Result>> result;
    private final Supplier<Optional<Setup>> choSetup;
    private final Supplier<Optional<Setup>> hanSetup;

    FilterBar(Runnable onChange) {
        super(new GridBagLayout());
        this.onChange = onChange;
        player = field("games.player", Bundle.filterPlayer(), 3);
        event = field("games.event", Bundle.filterEvent(), 3);
        from = field("games.from", Bundle.filterFrom(), 2);
        until = field("games.until", Bundle.filterUntil(), 2);
        from.setToolTipText(Bundle.filterDateHint());
        until.setToolTipText(Bundle.filterDateHint());
        result = choice("games.result", Bundle.columnResult(), List.of(Result.values()), GameRows::name);
        choSetup = choice("games.choSetup", Bundle.columnChoSetup(), List.of(Setup.values()), Words::order);
        hanSetup = choice("games.hanSetup", Bundle.columnHanSetup(), List.of(Setup.values()), Words::order);
    }

    Filter filter(GameStatus status) {
        return new Filter(
                status,
                player.getText(),
                event.getText(),
                day(from),
                day(until),
                result.get().orElse(null),
                choSetup.get().orElse(null),
                hanSetup.get().orElse(null));
    }

    /** Text that is no date filters nothing, and is marked. */
    private static @Nullable Day day(JTextField field) {
        Optional<Day> day = Day.firstIn(field.getText());
        field.putClientProperty(
                "JComponent.outline", day.isPresent() || field.getText().isBlank() ? null : "error");
        return day.orElse(null);
    }

    private JTextField field(String name, String title, int weight) {
        JTextField field = new JTextField(4);
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent change) {
                onChange.run();
            }

            @Override
            public void removeUpdate(DocumentEvent change) {
                onChange.run();
            }

            @Override
            public void changedUpdate(DocumentEvent change) {}
        });
        place(field, name, title, weight);
        return field;
    }

    private <T> Supplier<Optional<T>> choice(String name, String title, List<T> values, Function<T, String> words) {
        JComboBox<String> box = new JComboBox<>();
        box.addItem(Bundle.filterAny());
        values.stream().map(words).forEach(box::addItem);
        box.addActionListener(change -> onChange.run());
        place(box, name, title, 0);
        return () ->
                box.getSelectedIndex() > 0 ? Optional.of(values.get(box.getSelectedIndex() - 1)) : Optional.empty();
    }

    private void place(JComponent field, String name, String title, int weight) {
        JLabel label = Styles.label(title, "foreground: $Janggi.muted");
        label.setLabelFor(field);
        label.setMinimumSize(new Dimension(0, label.getPreferredSize().height));
        field.setName(name);
        field.getAccessibleContext().setAccessibleName(title);
        GridBagConstraints cell = new GridBagConstraints();
        cell.gridx = getComponentCount() / 2;
        cell.weightx = weight;
        cell.fill = GridBagConstraints.HORIZONTAL;
        cell.insets = new Insets(2, cell.gridx == 0 ? 0 : 6, 0, 0);
        add(label, cell);
        add(field, cell);
    }
}
