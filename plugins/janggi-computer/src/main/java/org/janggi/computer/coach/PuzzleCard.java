package org.janggi.computer.coach;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.janggi.computer.panels.Parts;
import org.janggi.computer.review.Appraisal;
import org.janggi.computer.review.Fault;
import org.janggi.engine.rules.Names;
import org.janggi.engine.text.Notation;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The task of a puzzle, and how the latest try fared. */
@Messages({
    "# {0} - a number",
    "# {1} - how many there are",
    "puzzleNumber=Mistake {0} of {1}",
    "# {0} - a side",
    "# {1} - a move with its mark",
    "task={0} played {1} here. Find a better move on the board.",
    "# {0} - a move",
    "judging=Looking at {0}…",
    "# {0} - a move",
    "repeated={0} is the move of the game. Try another.",
    "# {0} - a move",
    "wrong={0} is not good enough. Try another.",
    "# {0} - a move",
    "solved=Well done: {0} is the best move.",
    "# {0} - a move",
    "# {1} - the best move",
    "alsoGood=Well done: {0} is about as good as {1}.",
    "# {0} - a move",
    "shown=The best move is {0}.",
    "answer=Show answer",
    "next=Next",
    "finish=Finish",
    "stop=Stop"
})
final class PuzzleCard extends JPanel {
    private final JLabel heading = Parts.label("coach.puzzle", "font: bold +2");
    private final JTextArea task = Parts.paragraph("coach.task", "text");
    private final JTextArea feedback = Parts.paragraph("coach.feedback", "warning");
    private final JButton answer = button("coach.answer", Bundle.answer(), Retry::showAnswer);
    private final JButton next = button("coach.next", Bundle.next(), Retry::next);
    private @Nullable Retry retry;

    PuzzleCard() {
        super(new BorderLayout(0, 6));
        JPanel words = Parts.panel(new BorderLayout(0, 8), feedback);
        words.add(task, BorderLayout.NORTH);
        JPanel buttons = Parts.panel(new BorderLayout(6, 0), answer);
        buttons.add(Parts.row(next, button("coach.stop", Bundle.stop(), Retry::leave)), BorderLayout.EAST);
        setOpaque(false);
        add(heading, BorderLayout.NORTH);
        add(words);
        add(buttons, BorderLayout.SOUTH);
    }

    void show(Retry shown, Notation notation) {
        retry = shown;
        Appraisal mistake = shown.puzzle().mistake();
        String played = notation.format(mistake.after())
                + mistake.fault().map(Fault::sign).orElse("");
        String tried = notation.format(shown.tried());
        String best = notation.format(mistake.before().play(mistake.best().move()));
        heading.setText(Bundle.puzzleNumber(shown.number(), shown.count()));
        task.setText(Bundle.task(Names.of(mistake.side()), played));
        feedback.setText(
                switch (shown.phase()) {
                    case ASKING -> "";
                    case JUDGING -> Bundle.judging(tried);
                    case REPEATED -> Bundle.repeated(tried);
                    case WRONG -> Bundle.wrong(tried);
                    case FAILED -> shown.failure();
                    case SOLVED -> tried.equals(best) ? Bundle.solved(tried) : Bundle.alsoGood(tried, best);
                    case SHOWN -> Bundle.shown(best);
                });
        feedback.setForeground(Parts.color(shown.phase().isOpen() ? "warning" : "accentText"));
        if (answer.hasFocus() && !shown.phase().isOpen()) {
            next.requestFocusInWindow();
        }
        answer.setEnabled(shown.phase().isOpen());
        next.setText(shown.number() < shown.count() ? Bundle.next() : Bundle.finish());
    }

    @Override
    public boolean requestFocusInWindow() {
        return next.requestFocusInWindow();
    }

    private JButton button(String name, String text, Consumer<Retry> deed) {
        return Parts.button(name, text, () -> Optional.ofNullable(retry).ifPresent(deed));
    }
}
