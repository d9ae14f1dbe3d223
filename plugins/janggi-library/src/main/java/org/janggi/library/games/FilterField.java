package org.janggi.library.games;

import java.awt.BorderLayout;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.library.query.Condition;
import org.janggi.ui.controls.Choice;
import org.janggi.ui.controls.ShortField;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** One control of the filter, under its title. */
@Messages("filterAny=Any")
final class FilterField extends JPanel {
    private static final int LONGEST_TEXT = 300;

    /** A condition, and the player's words for it. */
    record Term(String words, Condition condition) {}

    private final Supplier<Optional<Term>> term;
    private final Runnable clear;

    FilterField(String name, String title, JComponent control, Supplier<Optional<Term>> term, Runnable clear) {
        super(new BorderLayout(0, 2));
        this.term = term;
        this.clear = clear;
        setOpaque(false);
        JLabel label = Ui.label(title, "foreground: $Janggi.muted");
        label.setLabelFor(control);
        control.setName(name);
        control.getAccessibleContext().setAccessibleName(title);
        add(label, BorderLayout.NORTH);
        add(control);
    }

    static ShortField textBox(int columns, Runnable onChange) {
        ShortField box = new ShortField("", LONGEST_TEXT, text -> onChange.run());
        box.setColumns(columns);
        return box;
    }

    /** Text that means nothing filters nothing, and is marked. */
    static FilterField text(String name, String title, ShortField box, Function<String, Optional<Condition>> meaning) {
        return new FilterField(
                name,
                title,
                box,
                () -> {
                    String text = box.getText().strip();
                    Optional<Condition> condition = text.isEmpty() ? Optional.empty() : meaning.apply(text);
                    box.putClientProperty(
                            "JComponent.outline", condition.isEmpty() && !text.isEmpty() ? "error" : null);
                    return condition.map(meant -> new Term(title + ": " + text, meant));
                },
                () -> box.showText(""));
    }

    static FilterField choice(String name, String title, Stream<Term> terms, Runnable onChange) {
        List<Optional<Term>> options = Stream.concat(Stream.of(Optional.<Term>empty()), terms.map(Optional::of))
                .toList();
        Choice<Optional<Term>> box = new Choice<>(
                title, options, option -> option.map(Term::words).orElse(Bundle.filterAny()), chosen -> onChange.run());
        // The last options may be long, so the box makes room for one only while it is chosen.
        Runnable fit = () -> box.setPrototypeDisplayValue(
                Stream.concat(options.stream().limit(6), Stream.of(options.get(box.getSelectedIndex())))
                        .flatMap(Optional::stream)
                        .map(Term::words)
                        .max(Comparator.comparingInt(box.getFontMetrics(box.getFont())::stringWidth))
                        .orElse(null));
        box.addActionListener(event -> fit.run());
        fit.run();
        return new FilterField(
                name,
                title,
                box,
                () -> options.get(box.getSelectedIndex())
                        .map(chosen -> new Term(title + ": " + chosen.words, chosen.condition)),
                () -> box.showValue(Optional.empty()));
    }

    Optional<Term> term() {
        return term.get();
    }

    void clear() {
        clear.run();
    }
}
