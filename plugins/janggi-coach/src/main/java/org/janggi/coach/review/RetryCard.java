package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.engine.rules.Names;
import org.janggi.tactics.causes.Explanations;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.ScrollingColumn;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The task of Try again, and how the latest try fared. */
@Messages({
    "# {0} - a move's number",
    "retryHeading=Try move {0} again",
    "# {0} - a side",
    "task=Find a better move for {0}, and play it on the board.",
    "judging=Looking at your move…",
    "answering=Watch the board…",
    "goOn=Good. Now finish what you began.",
    "# {0} - why it is bad, as sentences",
    "repeated=That is the move of the game. {0}",
    "# {0} - why it is bad, as sentences",
    "wrong=There is a better move. {0}",
    "solved=Well done! That is better than the game.",
    "shown=That was the way to play.",
    "# {0} - a kind of piece",
    "hintPiece=Move the circled {0}.",
    "hintArrow=Play the move that the arrow shows.",
    "hintPass=It is best to pass here.",
    "giveHint=Hint",
    "answer=Show answer",
    "backToReview=Back to the review"
})
final class RetryCard extends JPanel {
    private final JLabel heading = Ui.named(new Paragraph("", CoachWindow.HEADING), "coach.puzzle");
    private final JLabel task = Ui.named(new Paragraph("", ""), "coach.task");
    private final JLabel feedback = Ui.named(new Paragraph("", ""), "coach.feedback");
    private final JButton hint = button("coach.hint", Bundle.giveHint(), Retry::giveHint);
    private final JButton answer = button("coach.answer", Bundle.answer(), Retry::showAnswer);
    private final JButton next;
    private final JButton back;
    private @Nullable Retry retry;

    RetryCard(Runnable nextMistake, Runnable leave) {
        super(new BorderLayout());
        setOpaque(false);
        next = Ui.button("coach.next", Bundle.nextMistake(), nextMistake);
        back = Ui.button("coach.stop", Bundle.backToReview(), leave);
        add(new ScrollingColumn(
                Bundle.retry(), 8, heading, task, new ButtonRow(hint, answer), new ButtonRow(next, back), feedback));
    }

    void show(Retry shown, boolean hasNext) {
        retry = shown;
        Retry.Phase phase = shown.phase();
        heading.setText(
                Bundle.retryHeading(Integer.toString(shown.mistake().after().moveCount())));
        Ui.say(task, Bundle.task(Names.of(shown.mistake().side())));
        Ui.say(feedback, feedback(shown));
        boolean bad = shown.refused().isPresent() || phase == Retry.Phase.FAILED;
        Ui.styled(feedback, "foreground: $Janggi." + (bad ? "warning" : "accentText"));
        next.setVisible(hasNext);
        ButtonRow.stress(next, phase.isOver());
        ButtonRow.stress(back, phase.isOver() && !hasNext);
        if ((hint.hasFocus() || answer.hasFocus()) && phase.isOver()) {
            (hasNext ? next : back).requestFocusInWindow();
        }
        hint.setEnabled(!phase.isOver());
        answer.setEnabled(!phase.isOver());
    }

    @Override
    public boolean requestFocusInWindow() {
        return (hint.isEnabled() ? hint : next.isVisible() ? next : back).requestFocusInWindow();
    }

    private static String feedback(Retry retry) {
        String why = retry.refused()
                .map(move -> Explanations.sentences(move.diagnosis()))
                .orElse("");
        return switch (retry.phase()) {
            case ASKING -> hint(retry);
            case JUDGING -> Bundle.judging();
            case ANSWERING -> Bundle.answering();
            case REPEATED -> Bundle.repeated(why);
            case WRONG -> Bundle.wrong(why);
            case FAILED -> retry.failure();
            case SOLVED -> Bundle.solved();
            case SHOWN -> Bundle.shown();
        };
    }

    private static String hint(Retry retry) {
        return switch (retry.hint()) {
            case NONE -> retry.isUnderWay() ? Bundle.goOn() : "";
            case IDEA -> retry.idea();
            case PIECE ->
                retry.pieceToMove().map(Names::kindOf).map(Bundle::hintPiece).orElseGet(Bundle::hintPass);
            case ARROW -> retry.pieceToMove().isPresent() ? Bundle.hintArrow() : Bundle.hintPass();
        };
    }

    private JButton button(String name, String text, Consumer<Retry> deed) {
        return Ui.button(name, text, () -> Optional.ofNullable(retry).ifPresent(deed));
    }
}
