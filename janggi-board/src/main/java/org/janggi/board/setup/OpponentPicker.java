package org.janggi.board.setup;

import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JToggleButton;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.spi.Opponent;
import org.janggi.engine.spi.Venue;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.WrapLayout;
import org.openide.util.NbBundle.Messages;

/** "Play together", each plugin's opponent or venue, and with one of those the side to take. */
@Messages({"playTogether=Play together", "# {0} - side", "playAs=I play {0}"})
final class OpponentPicker extends JPanel {
    private final SetupChoices choices;
    private final Runnable changed;
    private final ButtonGroup opponents = new ButtonGroup();
    private final Map<Side, JRadioButton> sides = new EnumMap<>(Side.class);
    /** The two wrap as one. */
    private final JPanel sideRow = Ui.panel(new GridLayout(1, 0, 8, 0));

    private final JToggleButton together;

    OpponentPicker(SetupChoices choices, List<Opponent> offered, List<Venue> venues, Runnable changed) {
        super(new WrapLayout(8, 0));
        this.choices = choices;
        this.changed = changed;
        setOpaque(false);
        together = addChoice(Bundle.playTogether(), "together", () -> choices.setOpponent(null));
        offered.forEach(opponent -> addChoice(opponent.title(), opponent.id(), () -> choices.setOpponent(opponent)));
        venues.forEach(venue -> addChoice(venue.title(), venue.id(), () -> choices.setVenue(venue)));
        Ui.chooseByArrows(opponents);
        ButtonGroup group = new ButtonGroup();
        for (Side side : Side.values()) {
            JRadioButton button = new JRadioButton(Bundle.playAs(Names.of(side)));
            button.addActionListener(event -> choices.setOwnSide(side));
            group.add(button);
            sides.put(side, button);
            sideRow.add(Ui.named(button, "setup.side." + side.name().toLowerCase(Locale.ROOT)));
        }
        add(sideRow);
    }

    void refresh() {
        boolean alone = choices.isAlone();
        if (!alone) {
            together.setSelected(true);
        }
        sideRow.setVisible(alone);
        sides.forEach((side, button) -> button.setSelected(side == choices.ownSide()));
    }

    @Override
    public boolean requestFocusInWindow() {
        return Ui.focusChoice(opponents);
    }

    private JToggleButton addChoice(String title, String id, Runnable choose) {
        JToggleButton button = Ui.named(new JToggleButton(), "setup.opponent." + id);
        Ui.plain(button);
        button.setText(title);
        button.addActionListener(event -> {
            choose.run();
            changed.run();
        });
        opponents.add(button);
        add(Ui.styled(button, "font: bold"));
        return button;
    }
}
