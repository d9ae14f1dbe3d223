package org.janggi.learn.windows;

import java.awt.Component;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;

/** Small parts that both windows use. */
final class Parts {
    static final String MUTED = "foreground: $Janggi.muted";

    private Parts() {}

    static JButton link(JButton button) {
        button.putClientProperty("JButton.buttonType", "borderless");
        return Ui.styled(button, "foreground: $Janggi.accentText; margin: 3,8,3,8");
    }

    /** A button for one of many choices. */
    static JButton small(JButton button) {
        return Ui.styled(button, "margin: 4,9,4,9");
    }

    static JPanel row(Component... parts) {
        return Ui.panel(new WrapLayout(6, 0), parts);
    }

    static JPanel card(String heading, Component... parts) {
        JPanel card = Ui.styled(new JPanel(new Stack(8)), "background: $Janggi.panel; arc: 20; border: 12,14,14,14");
        card.add(Ui.label(heading, "font: bold +4"));
        Stream.of(parts).forEach(card::add);
        return card;
    }
}
