package org.janggi.board.setup;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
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
import org.janggi.engine.spi.Venue;
import org.openide.util.NbBundle.Messages;

/** "Play together", each plugin's opponent or venue, and with one of those the side to take. */
@Messages({"playTogether=Play together", "# {0} - side", "playAs=I play {0}"})
final class OpponentPicker extends JPanel {
    private final SetupChoices choices;
    private final Runnable changed;
    private final ButtonGroup opponents = new ButtonGroup();
    private final Map<Side, JRadioButton> sides = new EnumMap<>(Side.class);
    private final JToggleButton together;

    OpponentPicker(SetupChoices choices, List<Opponent> offered, List<Venue> venues, Runnable changed) {
        super(new WrapLayout(8, 0));
        this.choices = choices;
        this.changed = changed;
        setOpaque(false);
        together = addChoice(Bundle.playTogether(), "together", () -> choices.setOpponent(null));
        offered.forEach(opponent -> addChoice(opponent.title(), opponent.id(), () -> choices.setOpponent(opponent)));
        venues.forEach(venue -> addChoice(venue.title(), venue.id(), () -> choices.setVenue(venue)));
        ButtonGroup group = new ButtonGroup();
        for (Side side : Side.values()) {
            JRadioButton button = new JRadioButton(Bundle.playAs(Names.of(side)));
            button.addActionListener(event -> choices.setOwnSide(side));
            group.add(button);
            sides.put(side, button);
            add(Ui.named(button, "setup.side." + side.name().toLowerCase(Locale.ROOT)));
        }
    }

    void refresh() {
        boolean alone = choices.isAlone();
        if (!alone) {
            together.setSelected(true);
        }
        sides.forEach((side, button) -> {
            button.setVisible(alone);
            button.setSelected(side == choices.ownSide());
        });
    }

    @Override
    public boolean requestFocusInWindow() {
        return Collections.list(opponents.getElements()).stream()
                .anyMatch(button -> button.isSelected() && button.requestFocusInWindow());
    }

    private JToggleButton addChoice(String title, String id, Runnable choose) {
        JToggleButton button = Ui.named(new JToggleButton(title), "setup.opponent." + id);
        button.addActionListener(event -> {
            choose.run();
            changed.run();
        });
        opponents.add(button);
        add(Ui.styled(button, "font: bold"));
        return button;
    }
}
