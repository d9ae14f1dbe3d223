package org.janggi.board.setup;

import java.util.Locale;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.board.ui.StatusLine;
import org.janggi.engine.remote.Company;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Words;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** One side of a gathering: who has it, how they are, and the setup once it is chosen. */
@Messages({"# {0} - side", "ownSide={0} (you)", "# {0} - side", "# {1} - setup", "setupChosen={0} chose {1}"})
final class SeatCard extends JPanel {
    private final Side side;
    private final JLabel title;
    private final JLabel player = Ui.label("", "");
    private final StatusLine status;
    private final JLabel setup = Ui.label("", "font: -1");

    SeatCard(Side side) {
        super(new Stack(4));
        this.side = side;
        String id = side.name().toLowerCase(Locale.ROOT);
        Ui.styled(this, "background: $Janggi.card; border: 10,12,10,12,$Janggi.line,1,16");
        title = Ui.label("", "font: bold +4; foreground: $Janggi." + id);
        title.setIcon(PiecesIcon.of(new Piece(side, PieceKind.GENERAL), 32));
        status = new StatusLine("gathering." + id + ".status");
        setup.setHorizontalTextPosition(SwingConstants.CENTER);
        setup.setVerticalTextPosition(SwingConstants.BOTTOM);
        add(title);
        add(Ui.named(player, "gathering." + id + ".player"));
        add(status);
        add(Ui.named(setup, "gathering." + id + ".setup"));
    }

    void show(Gathering gathering) {
        Company company = gathering.company();
        title.setText(company.seat() == side ? Bundle.ownSide(Names.of(side)) : Names.of(side));
        player.setText(Words.name(company.participant(side)));
        status.show(Optional.ofNullable(company.statuses().get(side)));
        Setup chosen = gathering.setups().get(side);
        setup.setVisible(chosen != null);
        if (chosen != null) {
            setup.setText(Bundle.setupChosen(Names.of(side), Words.order(chosen)));
            setup.setIcon(SetupRow.picture(side, chosen, setup));
        }
    }
}
