package org.janggi.computer.coach;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.computer.panels.Parts;
import org.janggi.computer.review.Fault;
import org.janggi.computer.review.Review;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.openide.util.NbBundle.Messages;

/** One player's accuracy, and how many faults of each kind they made. */
@Messages({
    "# {0} - from 0 to 100",
    "percent={0}%",
    "# {0} - from 0 to 100",
    "accuracy=Accuracy: {0}%",
    "# {0} - a number",
    "# {1} - a mark such as ??",
    "marks={0} {1}",
    "# {0} - a number",
    "inaccuracies=Inaccuracies: {0}",
    "# {0} - a number",
    "mistakes=Mistakes: {0}",
    "# {0} - a number",
    "blunders=Blunders: {0}"
})
final class PlayerRow extends JPanel {
    private final Side side;
    private final JLabel player;
    private final JLabel accuracy;
    private final Map<Fault, JLabel> counts = new EnumMap<>(Fault.class);

    PlayerRow(Side side) {
        super(new BorderLayout());
        this.side = side;
        String key = side.name().toLowerCase(Locale.ROOT);
        player = Parts.label("coach.player." + key, "foreground: $Janggi." + key);
        accuracy = Parts.label("coach.accuracy." + key, "font: bold");
        JPanel figures = Parts.panel(new GridLayout(1, 0), accuracy);
        for (Fault fault : Fault.values()) {
            JLabel count = Parts.label(
                    "coach." + fault.name().toLowerCase(Locale.ROOT) + "." + key,
                    "foreground: $Janggi." + Findings.colorName(fault));
            count.setHorizontalAlignment(JLabel.TRAILING);
            counts.put(fault, count);
            figures.add(count);
        }
        accuracy.setHorizontalAlignment(JLabel.TRAILING);
        figures.setPreferredSize(
                new Dimension(4 * accuracy.getFontMetrics(accuracy.getFont()).stringWidth("100%  "), 0));
        setOpaque(false);
        add(player);
        add(figures, BorderLayout.EAST);
    }

    void show(Review review, Snapshot snapshot) {
        player.setText(Findings.player(snapshot, side));
        OptionalDouble mean = review.accuracy(side);
        long rounded = Math.round(mean.orElse(0));
        accuracy.setText(mean.isPresent() ? Bundle.percent(rounded) : "–");
        accuracy.setToolTipText(mean.isPresent() ? Bundle.accuracy(rounded) : null);
        counts.forEach((fault, label) -> {
            long count = review.count(side, fault);
            label.setText(Bundle.marks(count, fault.sign()));
            label.setToolTipText(
                    switch (fault) {
                        case INACCURACY -> Bundle.inaccuracies(count);
                        case MISTAKE -> Bundle.mistakes(count);
                        case BLUNDER -> Bundle.blunders(count);
                    });
        });
    }
}
