package org.janggi.coach.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.janggi.coach.ui.TextSizes;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.tactics.causes.Explanations;
import org.janggi.tactics.review.Appraisal;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** The few mistakes that cost most, each of which can be gone to. */
@Messages({"turned=Where the game turned", "# {0} - a move's number", "# {1} - what happened", "moment=Move {0}: {1}"})
final class TurningPoints extends JPanel {
    private final IntConsumer jump;
    private final Map<Appraisal, JButton> buttons = new HashMap<>();

    /** @param jump shows the position after so many moves */
    TurningPoints(IntConsumer jump) {
        super(new Stack(0));
        this.jump = jump;
        setOpaque(false);
    }

    void show(List<Appraisal> moments) {
        removeAll();
        buttons.clear();
        setVisible(!moments.isEmpty());
        add(TextSizes.small(Ui.label(Bundle.turned(), "foreground: $Janggi.muted")));
        for (Appraisal move : moments) {
            int number = move.after().moveCount();
            String summary = Explanations.summary(move.diagnosis());
            String text = Bundle.moment(Integer.toString(number), summary);
            JButton button = Ui.button("coach.moment", number + "  " + summary, () -> jump.accept(number));
            button.putClientProperty("JButton.buttonType", "toolBarButton");
            button.setHorizontalAlignment(JButton.LEADING);
            // The general's disc says whose mistake it was.
            Piece general = new Piece(move.side(), PieceKind.GENERAL);
            Ui.fitToText(
                    button,
                    () -> button.setIcon(PiecesIcon.of(general, button.getFont().getSize() * 4 / 3)));
            button.setToolTipText(text);
            button.getAccessibleContext().setAccessibleName(text);
            buttons.put(move, button);
            add(Ui.styled(button, "margin: 2,4,2,4; toolbar.selectedBackground: $Janggi.selection"));
        }
        revalidate();
        repaint();
    }

    void select(Optional<Appraisal> onView) {
        buttons.forEach((move, button) -> button.setSelected(onView.equals(Optional.of(move))));
    }
}
