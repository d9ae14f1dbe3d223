package org.janggi.board.setup;

import java.util.Locale;
import javax.swing.JPanel;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** One side's setups in the form, under a line that says whose turn it is to pick. */
@Messages({
    "hanPicks=Han chooses first",
    "# {0} - Han's setup",
    "choPicks=Then Cho, seeing that Han chose {0}",
    "ownPick=Choose your setup",
    "# {0} - Han's setup",
    "choPicksAlone=Han chose {0}. Choose your setup",
    "setupKey=Horses (H) and elephants (E), from the player’s own left"
})
final class SetupPicker extends JPanel {
    private final SetupChoices choices;
    private final Side side;
    private final Paragraph heading;
    private final Paragraph key = new Paragraph(Bundle.setupKey(), "foreground: $Janggi.muted; font: -1");
    private final SetupRow row;

    SetupPicker(SetupChoices choices, Side side, Runnable picked) {
        super(new Stack(4));
        this.choices = choices;
        this.side = side;
        String id = side.name().toLowerCase(Locale.ROOT);
        heading = new Paragraph("", "font: bold +2; foreground: $Janggi." + id);
        row = new SetupRow("setup." + id, side, setup -> {
            choices.setSetup(side, setup);
            picked.run();
        });
        add(Ui.named(heading, "setup." + id + ".heading"));
        add(key);
        add(row);
    }

    boolean focusChoice() {
        return isVisible() && row.focusChoice();
    }

    void refresh(Side choosing) {
        setVisible(choices.venue().isEmpty()
                && choices.isLocal(side)
                && choices.givenStart().isEmpty());
        Ui.styled(
                this,
                "background: $Janggi.panel; border: 8,12,10,12,$Janggi." + (side == choosing ? "accent" : "line")
                        + ",1,16");
        key.setVisible(side == Side.HAN || choices.isAlone());
        if (side == Side.HAN) {
            heading.setText(choices.isAlone() ? Bundle.ownPick() : Bundle.hanPicks());
        } else {
            String hansSetup = Words.order(choices.setup(Side.HAN));
            heading.setText(choices.isAlone() ? Bundle.choPicksAlone(hansSetup) : Bundle.choPicks(hansSetup));
        }
        row.show(choices.setup(side));
    }
}
