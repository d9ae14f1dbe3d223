package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.ui.ButtonRow;
import org.janggi.coach.ui.Parts;
import org.janggi.coach.ui.Scroll;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.causes.Explanations;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Fault;
import org.janggi.tactics.review.LineText;
import org.janggi.tactics.review.Puzzle;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The task of a puzzle, and how the latest try fared. */
@Messages({
    "# {0} - a number",
    "# {1} - how many there are",
    "puzzleNumber=Mistake {0} of {1}",
    "# {0} - a side",
    "# {1} - a move with its mark",
    "task={0} played {1} here. Find a better move.",
    "# {0} - a move",
    "judging=Looking at {0}…",
    "# {0} - a move",
    "repeated={0} is the move of the game.",
    "# {0} - a move",
    "wrong={0} is not good enough.",
    "# {0} - a move",
    "solved=Well done: {0} is the best move.",
    "# {0} - a move",
    "# {1} - the best move",
    "alsoGood=Well done: {0} is about as good as {1}.",
    "# {0} - a move",
    "shown=The best move is {0}.",
    "# {0} - a kind of piece",
    "hintPiece=Look for a move with the circled {0}.",
    "hintPass=Sometimes it is best not to move at all.",
    "puzzleHint=Hint",
    "answer=Show answer",
    "next=Next",
    "finish=Finish",
    "stop=Stop"
})
final class PuzzleCard extends JPanel {
    private final JLabel heading = Parts.label("coach.puzzle", "font: bold +2");
    private final JLabel task = Parts.paragraph("coach.task", "text");
    private final JLabel feedback = Parts.paragraph("coach.feedback", "warning");
    private final JButton hint = button("coach.hint", Bundle.puzzleHint(), Retry::hint);
    private final JButton answer = button("coach.answer", Bundle.answer(), Retry::showAnswer);
    private final JButton next = button("coach.next", Bundle.next(), Retry::next);
    private @Nullable Retry retry;
    private @Nullable Puzzle posed;

    PuzzleCard() {
        super(new BorderLayout(0, 6));
        setOpaque(false);
        add(heading, BorderLayout.NORTH);
        add(new Scroll(Bundle.retry(), task, feedback));
        add(new ButtonRow(hint, answer, next, button("coach.stop", Bundle.stop(), Retry::leave)), BorderLayout.SOUTH);
    }

    void show(Retry shown, Notation notation) {
        retry = shown;
        if (!shown.puzzle().equals(posed)) {
            posed = shown.puzzle();
            // The answer is given on the board. Later, since the window is about to give this card the focus.
            EventQueue.invokeLater(
                    () -> Optional.ofNullable(WindowManager.getDefault().findTopComponent("Board"))
                            .ifPresent(TopComponent::requestActive));
        }
        Appraisal mistake = shown.puzzle().mistake();
        String played = LineText.move(mistake.after(), notation)
                + mistake.fault().map(Fault::sign).orElse("");
        String tried = LineText.move(shown.tried(), notation);
        String best = LineText.move(mistake.before().play(mistake.best().move()), notation);
        heading.setText(Bundle.puzzleNumber(shown.number(), shown.count()));
        Parts.say(task, Bundle.task(Names.of(mistake.side()), played));
        Parts.say(
                feedback,
                switch (shown.phase()) {
                    case ASKING -> "";
                    case HINTED -> hint(mistake);
                    case JUDGING -> Bundle.judging(tried);
                    case REPEATED -> Bundle.repeated(tried) + " " + Explanations.sentences(mistake.diagnosis());
                    case WRONG ->
                        Bundle.wrong(tried) + " "
                                + Explanations.sentences(
                                        shown.refused().orElseThrow().diagnosis());
                    case FAILED -> shown.failure();
                    case SOLVED -> tried.equals(best) ? Bundle.solved(tried) : Bundle.alsoGood(tried, best);
                    case SHOWN -> Bundle.shown(best);
                });
        feedback.setForeground(
                Parts.color(shown.phase().isOpen() && shown.phase() != Retry.Phase.HINTED ? "warning" : "accentText"));
        if ((hint.hasFocus() || answer.hasFocus()) && !shown.phase().isOpen()) {
            next.requestFocusInWindow();
        }
        hint.setEnabled(shown.phase().isOpen());
        answer.setEnabled(shown.phase().isOpen());
        next.setText(shown.number() < shown.count() ? Bundle.next() : Bundle.finish());
    }

    @Override
    public boolean requestFocusInWindow() {
        return (hint.isEnabled() ? hint : next).requestFocusInWindow();
    }

    private static String hint(Appraisal mistake) {
        Move best = mistake.best().move();
        Piece piece = mistake.before().position().pieceAt(best.from());
        return best.isPass() || piece == null ? Bundle.hintPass() : Bundle.hintPiece(Names.kindOf(piece));
    }

    private JButton button(String name, String text, Consumer<Retry> deed) {
        return Parts.button(name, text, () -> Optional.ofNullable(retry).ifPresent(deed));
    }
}
