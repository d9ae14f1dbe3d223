package org.janggi.board.ui;

import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.engine.rules.Names;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;
import org.openide.util.NbBundle.Messages;

/** What one side asks of the other, with the answers for whoever is asked. */
@Messages({
    "# {0} - side",
    "offersDraw={0} offers a draw",
    "# {0} - side",
    "asksTakeBack={0} asks to take back a move",
    "# {0} - side",
    "asksRematch={0} asks for a rematch, with sides swapped",
    "offeredDraw=You offered a draw. Waiting for an answer",
    "askedTakeBack=You asked to take back a move. Waiting for an answer",
    "askedRematch=You asked for a rematch. Waiting for an answer",
    "accept=Accept",
    "decline=Decline"
})
public final class ProposalPanel extends JPanel {
    private final Paragraph words = new Paragraph("", SwingConstants.CENTER, "font: bold; foreground: $Janggi.warning");
    private final JPanel answers;

    public ProposalPanel(Session session, String name) {
        super(new Stack(3));
        setOpaque(false);
        answers = Ui.panel(
                new WrapLayout(6, 0.5),
                Ui.primary(Ui.button(Bundle.accept(), () -> session.send(Command.ACCEPT))),
                Ui.button(Bundle.decline(), () -> session.send(Command.DECLINE)));
        add(Ui.named(words, name));
        add(answers);
    }

    public void show(Snapshot snapshot) {
        words.setText(
                snapshot.proposal().map(asked -> describe(asked, snapshot)).orElse(""));
        answers.setVisible(snapshot.allows(Command.ACCEPT));
    }

    public static String describe(Proposal asked, Snapshot snapshot) {
        boolean own = snapshot.isLocal(asked.from()) && !snapshot.isSharedScreen();
        String side = Names.of(asked.from());
        return switch (asked.kind()) {
            case DRAW -> own ? Bundle.offeredDraw() : Bundle.offersDraw(side);
            case TAKE_BACK -> own ? Bundle.askedTakeBack() : Bundle.asksTakeBack(side);
            case REMATCH -> own ? Bundle.askedRematch() : Bundle.asksRematch(side);
        };
    }
}
