package org.janggi.coach.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.ui.MoveButton;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.causes.Playout;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.WrapLayout;

/** One line of play: its score, then its moves, which wrap. Its buttons are kept, so that an update loses no click. */
final class LineRow extends JPanel {
    private static final int LONGEST_LINE = 6;

    private final JLabel score = Ui.named(new JLabel(), "analysis.score");
    private final List<MoveButton> buttons = new ArrayList<>();
    private List<Move> moves = List.of();

    /** @param chosen gets the line up to the move that was clicked */
    LineRow(Consumer<List<Move>> chosen) {
        super(new WrapLayout(2, 0));
        setName("analysis.line");
        setOpaque(false);
        add(score);
        for (int count = 1; count <= LONGEST_LINE; count++) {
            int length = count;
            MoveButton button = new MoveButton("analysis.move", () -> chosen.accept(moves.subList(0, length)));
            // One stop for Tab in each line is enough, since its first move leads on to the rest.
            button.setFocusable(count == 1);
            buttons.add(button);
            add(button);
        }
    }

    void show(GameState from, Line line, Notation notation) {
        Score forCho =
                from.sideToMove() == Side.CHO ? line.score() : line.score().negated();
        score.setText(format(forCho));
        Ui.styled(score, "font: bold; border: 0,0,0,4; foreground: $Janggi." + (forCho.value() < 0 ? "han" : "cho"));
        moves = Playout.legalStart(
                from, line.moves().stream().limit(LONGEST_LINE).toList());
        GameState state = from;
        for (int index = 0; index < LONGEST_LINE; index++) {
            buttons.get(index).setVisible(index < moves.size());
            if (index < moves.size()) {
                state = state.play(moves.get(index));
                buttons.get(index).show(state, notation);
            }
        }
    }

    @Override
    public boolean requestFocusInWindow() {
        return buttons.get(0).requestFocusInWindow();
    }

    /** Such as {@code +0.4}, {@code #3} for a mate, or {@code +∞} for a certain win by another rule. */
    static String format(Score forCho) {
        boolean behind = forCho.value() < 0;
        if (forCho.mateIn().isPresent()) {
            return (behind ? "#−" : "#") + Math.abs(forCho.mateIn().getAsInt());
        }
        String size = forCho.isDecisive() ? "∞" : String.format(Locale.ROOT, "%.1f", Math.abs(forCho.value()) / 100.0);
        return (size.equals("0.0") ? "" : behind ? "−" : "+") + size;
    }
}
