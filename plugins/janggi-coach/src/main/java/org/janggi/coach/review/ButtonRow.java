package org.janggi.coach.review;

import javax.swing.JButton;
import javax.swing.JPanel;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.WrapLayout;

/** Buttons that share the width, and go on in another row where their words would not fit. */
final class ButtonRow extends JPanel {
    ButtonRow(JButton... buttons) {
        super(WrapLayout.filling(6));
        setOpaque(false);
        for (JButton button : buttons) {
            add(Ui.styled(button, "margin: 5,6,5,6"));
        }
    }
}
