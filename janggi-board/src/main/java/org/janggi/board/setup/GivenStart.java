package org.janggi.board.setup;

import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.board.ui.Paragraph;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;
import org.janggi.board.ui.WrapLayout;
import org.janggi.engine.rules.Names;
import org.janggi.engine.session.Session;
import org.openide.util.NbBundle.Messages;

/** Stands in for the setups while the game is to start from a given position, and leads back to them. */
@Messages({
    "# {0} - side",
    "givenStart=The game starts from a position of your choice, with {0} to move",
    "usualStart=Back to the normal start"
})
final class GivenStart extends JPanel {
    private final SetupChoices choices;
    private final Paragraph heading = Ui.named(
            new Paragraph("", SwingConstants.LEFT, "font: bold; foreground: $Janggi.accentText"), "setup.given");
    private final Paragraph fen = new Paragraph("", SwingConstants.LEFT, "foreground: $Janggi.muted; font: -1");
    private final Paragraph objection = Ui.named(
            new Paragraph("", SwingConstants.LEFT, "font: bold; foreground: $Janggi.alert"), "setup.objection");

    GivenStart(Session session, SetupChoices choices) {
        super(new Stack(6));
        this.choices = choices;
        setOpaque(false);
        add(heading);
        add(fen);
        add(objection);
        add(Ui.panel(new WrapLayout(0, 0), Ui.button(Bundle.usualStart(), () -> session.setUp(choices.usualStart()))));
    }

    void refresh() {
        setVisible(choices.givenStart().isPresent());
        choices.givenStart().ifPresent(position -> {
            heading.setText(Bundle.givenStart(Names.of(position.sideToMove())));
            fen.setText(position.fen());
            objection.setText(choices.objection().orElse(""));
        });
    }
}
