package org.janggi.board.play;

import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.board.ui.Paragraph;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;
import org.janggi.board.ui.WrapLayout;
import org.janggi.engine.rules.Names;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.openide.util.NbBundle.Messages;

/** Between the cards: the move counter, the message, what is being typed, and any question that awaits an answer. */
@Messages({
    "moves=MOVES",
    "# {0} - moves",
    "lookingBack=LOOKING BACK · {0} PLAYED",
    "# {0} - moves",
    "reviewing=REVIEW · {0,choice,0#NO MOVES|1#1 MOVE|1<{0} MOVES}",
    "inVariation=IN A VARIATION",
    "unsavedChanges=● Unsaved changes",
    "backToGame=Back to my game",
    "backToResult=Back to the result",
    "backToSetup=Back to the setup",
    "# {0} - side",
    "offersDraw={0} offers a draw",
    "accept=Accept",
    "decline=Decline"
})
final class StatusPanel extends JPanel {
    private static final int LONGEST_TITLE = 56;

    private final Paragraph origin = centred("status.origin", "font: -1");
    private final Paragraph unsaved = centred("status.unsaved", "foreground: $Janggi.warning; font: -2");
    private final Paragraph heading = centred("status.heading", "foreground: $Janggi.muted; font: -3");
    private final Paragraph counter = centred("status.counter", "font: bold +20");
    private final Paragraph message = centred("status.message", "");
    private final JLabel typed =
            Ui.named(Ui.label("", "font: bold +6; foreground: $Janggi.accentText"), "status.typed");
    private final Paragraph proposal = centred("status.proposal", "font: bold; foreground: $Janggi.warning");
    private final JPanel answers;
    private final JButton back;
    private final JPanel backRow;

    StatusPanel(Session session) {
        super(new Stack(3));
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder(0, 6, 0, 6));
        typed.setHorizontalAlignment(SwingConstants.CENTER);
        typed.setVisible(false);
        answers = Ui.panel(
                new WrapLayout(6, 0.5),
                Ui.primary(Ui.button(Bundle.accept(), () -> session.send(Command.ACCEPT))),
                Ui.button(Bundle.decline(), () -> session.send(Command.DECLINE)));
        back = Ui.named(Ui.primary(Ui.button("", () -> session.send(Command.RETURN))), "status.back");
        backRow = Ui.panel(new WrapLayout(0, 0.5), back);
        backRow.setBorder(BorderFactory.createEmptyBorder(0, 0, 5, 0));
        add(origin);
        add(unsaved);
        add(heading);
        add(counter);
        add(backRow);
        add(typed);
        add(message);
        add(proposal);
        add(answers);
    }

    void show(Snapshot snapshot) {
        int total = snapshot.game().end().moveCount();
        heading.setText(
                switch (snapshot.stage()) {
                    case LOOKING_BACK -> Bundle.lookingBack(total);
                    case REVIEW -> snapshot.cursor().isOnMainLine() ? Bundle.reviewing(total) : Bundle.inVariation();
                    default -> Bundle.moves();
                });
        Optional<Study> study = snapshot.study();
        origin.setText(study.map(open -> shortened(open.origin().title())).orElse(""));
        unsaved.setText(
                study.filter(open -> open.isModified() && !open.origin().savesItself())
                                .isPresent()
                        ? Bundle.unsavedChanges()
                        : "");
        counter.setText(Integer.toString(snapshot.state().moveCount()));
        backRow.setVisible(snapshot.allows(Command.RETURN));
        back.setText(wayBack(snapshot.home()));
        proposal.setText(snapshot.proposal()
                .map(asked -> Bundle.offersDraw(Names.of(asked.from())))
                .orElse(""));
        answers.setVisible(snapshot.allows(Command.ACCEPT));
    }

    void show(Message shown) {
        String color = switch (shown.tone()) {
            case PLAIN -> "text";
            case WARNING -> "warning";
            case ALERT -> "alert";
        };
        Ui.styled(message, "font: bold; foreground: $Janggi." + color);
        message.setText(shown.text());
    }

    void showTyped(String text) {
        typed.setText(text);
        typed.setVisible(!text.isEmpty());
    }

    /** Cuts the middle, since a title ends in the game's number. */
    private static String shortened(String title) {
        int[] letters = title.replaceAll("\\R", " ").codePoints().toArray();
        int half = LONGEST_TITLE / 2;
        return letters.length <= LONGEST_TITLE
                ? new String(letters, 0, letters.length)
                : new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
    }

    private static String wayBack(Stage home) {
        return switch (home) {
            case SETUP -> Bundle.backToSetup();
            case RESULT -> Bundle.backToResult();
            default -> Bundle.backToGame();
        };
    }

    private static Paragraph centred(String name, String style) {
        return Ui.named(new Paragraph("", SwingConstants.CENTER, style), name);
    }
}
