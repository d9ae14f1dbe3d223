package org.janggi.board.setup;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JToggleButton;
import org.janggi.board.ui.Ui;
import org.janggi.board.ui.WrapLayout;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.spi.Opponent;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** "Play together", each plugin's opponent, and against one of those the side to take. */
@Messages({"playTogether=Play together", "# {0} - side", "playAs=I play {0}"})
final class OpponentPicker extends JPanel {
    private final SetupChoices choices;
    private final Runnable changed;
    private final ButtonGroup opponents = new ButtonGroup();
    private final Map<Side, JRadioButton> sides = new EnumMap<>(Side.class);

    OpponentPicker(SetupChoices choices, List<Opponent> offered, Runnable changed) {
        super(new WrapLayout(8, 0));
        this.choices = choices;
        this.changed = changed;
        setOpaque(false);
        addChoice(Bundle.playTogether(), "together", null);
        offered.forEach(opponent -> addChoice(opponent.title(), opponent.id(), opponent));
        ButtonGroup group = new ButtonGroup();
        for (Side side : Side.values()) {
            JRadioButton button = new JRadioButton(Bundle.playAs(Names.of(side)));
            button.addActionListener(event -> choices.setOwnSide(side));
            group.add(button);
            sides.put(side, button);
            add(button);
        }
    }

    void refresh() {
        sides.forEach((side, button) -> {
            button.setVisible(choices.opponent().isPresent());
            button.setSelected(side == choices.ownSide());
        });
    }

    private void addChoice(String title, String id, @Nullable Opponent opponent) {
        JToggleButton button = Ui.named(new JToggleButton(title, opponent == null), "setup.opponent." + id);
        button.addActionListener(event -> {
            choices.setOpponent(opponent);
            changed.run();
        });
        opponents.add(button);
        add(Ui.styled(button, "font: bold"));
    }
}
