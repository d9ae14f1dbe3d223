package org.janggi.board.setup;

import java.util.Locale;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** One side's setups in the form, under a line that says whose turn it is to pick. */
@Messages({
    "hanPicks=Han picks a setup first: horses (H) and elephants (E) from Han’s own left",
    "# {0} - Han's setup",
    "choPicks=Then Cho, seeing that Han chose {0}",
    "# {0} - Han's setup",
    "choPicksAlone=Han chose {0}. Now yours: horses (H) and elephants (E) from your own left"
})
final class SetupPicker extends JPanel {
    private final SetupChoices choices;
    private final Side side;
    private final Paragraph heading;
    private final SetupRow row;

    SetupPicker(SetupChoices choices, Side side) {
        super(new Stack(5));
        this.choices = choices;
        this.side = side;
        String id = side.name().toLowerCase(Locale.ROOT);
        setOpaque(false);
        heading = new Paragraph("", SwingConstants.LEFT, "font: bold; foreground: $Janggi." + id);
        row = new SetupRow("setup." + id, side, setup -> choices.setSetup(side, setup));
        add(Ui.named(heading, "setup." + id + ".heading"));
        add(row);
    }

    void refresh() {
        setVisible(choices.venue().isEmpty()
                && choices.isLocal(side)
                && choices.givenStart().isEmpty());
        if (side == Side.HAN) {
            heading.setText(Bundle.hanPicks());
        } else {
            String hansSetup = Words.order(choices.setup(Side.HAN));
            heading.setText(choices.isLocal(Side.HAN) ? Bundle.choPicks(hansSetup) : Bundle.choPicksAlone(hansSetup));
        }
        row.show(choices.setup(side));
    }
}
