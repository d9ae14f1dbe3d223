package org.janggi.board.play;

import java.awt.Component;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.board.ui.ProposalPanel;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;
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
    "backToSetup=Back to the home",
    "watching=WATCHING",
    "paused=The clocks are paused.\nResume, or make a move.",
    "goesOn=Your own game goes on meanwhile.",
    "pausedInOthersTurn=The clocks are paused.",
    "claimWin=Claim the win"
})
final class StatusPanel extends JPanel {
    private static final int LONGEST_TITLE = 56;
    private static final int GAP = 3;

    private final Paragraph origin = centred("status.origin", "font: -1");
    private final Paragraph unsaved = centred("status.unsaved", "foreground: $Janggi.warning; font: -1");
    private final Paragraph heading = centred("status.heading", "foreground: $Janggi.muted; font: -1");
    private final Paragraph counter = centred("status.counter", "font: bold +20");
    private final Paragraph message = centred("status.message", "");
    private final JLabel typed =
            Ui.named(Ui.label("", "font: bold +6; foreground: $Janggi.accentText"), "status.typed");
    private final Paragraph paused = centred("status.paused", "font: bold; foreground: $Janggi.warning");
    private final ProposalPanel proposal;
    private final JPanel claimRow;
    private final JButton back;
    private final JPanel backRow;

    StatusPanel(Session session) {
        super(new Stack(GAP));
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder(0, 6, 0, 6));
        typed.setHorizontalAlignment(SwingConstants.CENTER);
        typed.setVisible(false);
        proposal = new ProposalPanel(session, "status.proposal");
        JButton claim = Ui.primary(Ui.button(Bundle.claimWin(), () -> session.send(Command.CLAIM)));
        claimRow = Ui.panel(new WrapLayout(0, 0.5), Ui.named(claim, "status.claim"));
        back = Ui.named(Ui.primary(Ui.button("", () -> session.send(Command.RETURN))), "status.back");
        backRow = Ui.panel(new WrapLayout(0, 0.5), back);
        backRow.setBorder(BorderFactory.createEmptyBorder(0, 0, 5, 0));
        add(origin);
        add(unsaved);
        add(heading);
        add(counter);
        add(backRow);
        add(typed);
        add(claimRow);
        add(proposal);
        add(message);
        add(paused);
    }

    /** Where there is no room for everything, the counter gives way to what needs an answer. */
    @Override
    public void doLayout() {
        super.doLayout();
        Component[] parts = getComponents();
        Component last = parts[parts.length - 1];
        if (last.getY() + last.getHeight() > getHeight() + GAP) {
            int freed = counter.getY() + counter.getHeight() + GAP - heading.getY();
            for (int i = getComponentZOrder(counter) + 1; i < parts.length; i++) {
                parts[i].setLocation(parts[i].getX(), parts[i].getY() - freed);
            }
            heading.setSize(heading.getWidth(), 0);
            counter.setSize(counter.getWidth(), 0);
        }
    }

    void show(Snapshot snapshot) {
        int total = snapshot.game().end().moveCount();
        heading.setText(
                switch (snapshot.stage()) {
                    case LOOKING_BACK -> Bundle.lookingBack(total);
                    case REVIEW -> snapshot.cursor().isOnMainLine() ? Bundle.reviewing(total) : Bundle.inVariation();
                    default ->
                        snapshot.isLocal(Side.CHO) || snapshot.isLocal(Side.HAN) ? Bundle.moves() : Bundle.watching();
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
        paused.setText(aboutTime(snapshot));
        claimRow.setVisible(snapshot.allows(Command.CLAIM));
        // The result asks about a rematch itself.
        proposal.setVisible(snapshot.stage() != Stage.RESULT);
        proposal.show(snapshot);
    }

    void show(StatusMessage shown) {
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

    private static String aboutTime(Snapshot snapshot) {
        if (snapshot.isPaused()) {
            String words = snapshot.inputRefusal().isEmpty() ? Bundle.paused() : Bundle.pausedInOthersTurn();
            return snapshot.stage() == Stage.PLAYING ? words : "";
        }
        boolean waitsForNobody = snapshot.isRemote() || snapshot.allows(Command.PAUSE);
        return snapshot.stage() == Stage.REVIEW && snapshot.hasRunningGame() && waitsForNobody ? Bundle.goesOn() : "";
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
