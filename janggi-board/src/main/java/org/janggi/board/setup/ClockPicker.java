package org.janggi.board.setup;

import java.awt.BorderLayout;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Choice;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.ShortField;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;
import org.openide.util.NbBundle.Messages;

/** The fields of a custom clock, which show while it is chosen in the {@linkplain #chooser() list of clocks}. */
@Messages({
    "clock=Clock",
    "noClock=No clock",
    "customClock=Custom clock",
    "mainTime=Main time (min:s)",
    "periods=Periods",
    "period=Period (s)",
    "increment=Increment (s)"
})
final class ClockPicker extends JPanel {
    private static final int LONGEST_ENTRY = 7;

    private final ClockChoice clock;
    private final Choice<String> chooser;
    private final Map<ClockChoice.Part, ShortField> fields = new EnumMap<>(ClockChoice.Part.class);
    private final JPanel row = Ui.panel(new WrapLayout(12, 0));
    private final Paragraph objection =
            Ui.named(new Paragraph("", "font: bold; foreground: $Janggi.alert"), "setup.clock.objection");

    ClockPicker(ClockChoice clock) {
        super(new Stack(4));
        this.clock = clock;
        setOpaque(false);
        chooser = Ui.named(
                new Choice<>(Bundle.clock(), ClockChoice.KINDS, ClockPicker::title, clock::setKind), "setup.clock");
        addField(ClockChoice.Part.MAIN, Bundle.mainTime());
        addField(ClockChoice.Part.PERIODS, Bundle.periods());
        addField(ClockChoice.Part.PERIOD, Bundle.period());
        addField(ClockChoice.Part.INCREMENT, Bundle.increment());
        add(row);
        add(objection);
    }

    Choice<String> chooser() {
        return chooser;
    }

    void refresh() {
        chooser.showValue(clock.kind());
        setVisible(clock.isCustom());
        fields.forEach((part, field) -> field.showText(clock.text(part)));
        objection.setText(clock.objection().orElse(""));
    }

    private void addField(ClockChoice.Part part, String title) {
        ShortField field =
                Ui.named(new ShortField(title, LONGEST_ENTRY, text -> clock.setText(part, text)), part.key());
        field.putClientProperty("JTextField.placeholderText", "0");
        field.setColumns(part == ClockChoice.Part.MAIN ? 4 : 3);
        JLabel label = Ui.label(title, "");
        label.setLabelFor(field);
        fields.put(part, field);
        JPanel pair = Ui.panel(new BorderLayout(6, 0), field);
        pair.add(label, BorderLayout.WEST);
        row.add(pair);
    }

    private static String title(String kind) {
        return ClockChoice.CUSTOM.equals(kind)
                ? Bundle.customClock()
                : TimeControl.parse(kind).map(Words::name).orElse(Bundle.noClock());
    }
}
