package org.janggi.coach.review;

import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.ui.MoveButton;
import org.janggi.coach.ui.TextSizes;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.causes.Diagnosis;
import org.janggi.tactics.causes.Explanations;
import org.janggi.tactics.review.Appraisal;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;
import org.openide.util.NbBundle.Messages;

/** What the Coach says of one move: a headline, the reason, and the better move. */
@Messages({
    "# {0} - a move's number",
    "best=Move {0} is the best move",
    "# {0} - a move's number",
    "sound=Move {0} is a sound move",
    "nothingWrong=The Coach finds nothing wrong with it."
})
final class VerdictPanel extends JPanel {
    /** Room for most verdicts, so that the buttons below stay still from move to move. */
    private static final double LEAST_EMS = 8.2;

    private final JLabel headline =
            Ui.named(TextSizes.heading(new Paragraph("", CoachWindow.HEADING)), "coach.headline");
    private final JLabel reason = Ui.named(new Paragraph("", ""), "coach.verdict");
    private final JPanel advice = Ui.panel(new WrapLayout(4, 0));
    private final MoveButton better;
    private List<?> shown = List.of();

    VerdictPanel(Runnable playBetter) {
        super(new Stack(2));
        setOpaque(false);
        better = new MoveButton("coach.better", playBetter);
        Stream.of(headline, reason, advice).forEach(this::add);
    }

    @Override
    public Dimension getPreferredSize() {
        int least = (int) (LEAST_EMS * reason.getFont().getSize());
        return new Dimension(0, Math.max(least, super.getPreferredSize().height));
    }

    void show(Appraisal move, Notation notation) {
        if (shown.equals(List.of(move, notation))) {
            return;
        }
        String number = Integer.toString(move.after().moveCount());
        if (move.fault().isEmpty()) {
            boolean isBest = move.move().equals(move.best().move());
            show(isBest ? Bundle.best(number) : Bundle.sound(number), Bundle.nothingWrong());
        } else {
            Diagnosis diagnosis = move.diagnosis();
            show(Explanations.headline(diagnosis), Explanations.sentences(diagnosis));
            Ui.styled(
                    headline,
                    CoachWindow.HEADING + "; " + Scoreboard.style(move.fault().get()));
            better.show(move.before().play(move.best().move()), notation);
            advice.removeAll();
            advice.add(better);
            // A label for each word, so that the sentence wraps around the move.
            Stream.of(Explanations.better(diagnosis).split(" ")).forEach(word -> advice.add(Ui.label(word, "")));
            advice.setVisible(true);
        }
        shown = List.of(move, notation);
    }

    void show(String heading, String text) {
        shown = List.of();
        Ui.styled(headline, CoachWindow.HEADING).setText(heading);
        Ui.say(reason, text);
        advice.setVisible(false);
    }
}
