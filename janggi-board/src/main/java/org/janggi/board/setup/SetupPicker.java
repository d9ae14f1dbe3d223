package org.janggi.board.setup;

import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.janggi.board.art.PiecesIcon;
import org.janggi.board.ui.Paragraph;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Words;
import org.openide.util.NbBundle.Messages;

/** One side's four setups, each pictured from that player's own left. */
@Messages({
    "hanPicks=Han picks a setup first: horses (H) and elephants (E) from Han’s own left",
    "# {0} - Han's setup",
    "choPicks=Then Cho, seeing that Han chose {0}",
    "choPicksAlone=Cho’s setup: horses (H) and elephants (E) from Cho’s own left"
})
final class SetupPicker extends JPanel {
    private final SetupChoices choices;
    private final Side side;
    private final Paragraph heading;
    private final Map<Setup, JToggleButton> buttons = new EnumMap<>(Setup.class);

    SetupPicker(SetupChoices choices, Side side) {
        super(new Stack(5));
        this.choices = choices;
        this.side = side;
        String id = side.name().toLowerCase(Locale.ROOT);
        setOpaque(false);
        heading = new Paragraph("", SwingConstants.LEFT, "font: bold; foreground: $Janggi." + id);
        JPanel row = Ui.panel(new GridLayout(1, 0, 8, 0));
        ButtonGroup group = new ButtonGroup();
        for (Setup setup : Setup.values()) {
            PiecesIcon icon = new PiecesIcon(
                    setup.order().stream().map(kind -> new Piece(side, kind)).toList(), 32);
            JToggleButton button = Ui.named(new JToggleButton(Words.order(setup), icon), "setup." + id + "." + setup);
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            button.getAccessibleContext().setAccessibleName(Names.of(side) + " " + Words.order(setup));
            button.addActionListener(event -> choices.setSetup(side, setup));
            group.add(button);
            buttons.put(setup, button);
            row.add(button);
        }
        add(Ui.named(heading, "setup." + id + ".heading"));
        add(row);
    }

    void refresh() {
        setVisible(choices.isLocal(side) && choices.givenStart().isEmpty());
        if (side == Side.HAN) {
            heading.setText(Bundle.hanPicks());
        } else {
            heading.setText(
                    choices.isLocal(Side.HAN)
                            ? Bundle.choPicks(Words.order(choices.setup(Side.HAN)))
                            : Bundle.choPicksAlone());
        }
        buttons.forEach((setup, button) -> {
            boolean chosen = setup == choices.setup(side);
            button.setSelected(chosen);
            Ui.styled(
                    button,
                    "margin: 7,2,4,2; iconTextGap: 2"
                            + (chosen ? "; borderColor: $Janggi.accent; borderWidth: 2" : ""));
        });
    }
}
