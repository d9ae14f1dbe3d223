package org.janggi.coach.review;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FontMetrics;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.coach.ui.Parts;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.janggi.tactics.review.Fault;
import org.janggi.tactics.review.Review;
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
    private static final int NAME_EMS = 7;

    private final Side side;
    private final JLabel player;
    private final JLabel accuracy;
    private final JPanel atTop = Parts.panel(new BorderLayout());
    private final Map<Fault, JLabel> counts = new EnumMap<>(Fault.class);

    PlayerRow(Side side) {
        super(new BorderLayout(4, 0));
        this.side = side;
        String key = side.name().toLowerCase(Locale.ROOT);
        player = Parts.paragraph("coach.player." + key, key);
        accuracy = Parts.label("coach.accuracy." + key, "font: bold");
        JPanel figures = Parts.panel(new GridLayout(1, 0));
        for (Fault fault : Fault.values()) {
            JLabel count = Parts.label(
                    "coach." + fault.name().toLowerCase(Locale.ROOT) + "." + key,
                    "foreground: $Janggi." + Verdicts.colorName(fault));
            count.setHorizontalAlignment(JLabel.TRAILING);
            counts.put(fault, count);
            figures.add(count);
        }
        accuracy.setHorizontalAlignment(JLabel.TRAILING);
        reserve(accuracy, accuracy, Bundle.percent(100), 1);
        reserve(figures, player, Bundle.marks(88, Fault.BLUNDER.sign()), counts.size());
        JPanel all = Parts.panel(new BorderLayout(), accuracy);
        all.add(figures, BorderLayout.EAST);
        atTop.add(all, BorderLayout.NORTH);
        setOpaque(false);
        add(player);
        add(atTop, BorderLayout.EAST);
    }

    /** Where the figures would squeeze the name, they go under it. */
    @Override
    public void doLayout() {
        int room = getWidth() - atTop.getPreferredSize().width;
        String place = room < NAME_EMS * player.getFont().getSize() ? BorderLayout.SOUTH : BorderLayout.EAST;
        if (!place.equals(((BorderLayout) getLayout()).getConstraints(atTop))) {
            add(atTop, place);
            EventQueue.invokeLater(this::revalidate);
        }
        super.doLayout();
    }

    void show(Review review, Snapshot snapshot) {
        player.setText(Verdicts.player(snapshot, side));
        OptionalDouble mean = review.accuracy(side);
        long rounded = Math.round(mean.orElse(0));
        accuracy.setText(mean.isPresent() ? Bundle.percent(rounded) : "–");
        accuracy.setToolTipText(mean.isPresent() ? Bundle.accuracy(rounded) : null);
        accuracy.getAccessibleContext().setAccessibleName(accuracy.getToolTipText());
        counts.forEach((fault, label) -> {
            long count = review.count(side, fault);
            label.setText(Bundle.marks(count, fault.sign()));
            label.setToolTipText(
                    switch (fault) {
                        case INACCURACY -> Bundle.inaccuracies(count);
                        case MISTAKE -> Bundle.mistakes(count);
                        case BLUNDER -> Bundle.blunders(count);
                    });
            label.getAccessibleContext().setAccessibleName(label.getToolTipText());
        });
    }

    /** Room for the widest figures, so that they line up in both rows. */
    private static void reserve(JComponent part, JLabel inFontOf, String widest, int columns) {
        Runnable fit = () -> {
            FontMetrics metrics = inFontOf.getFontMetrics(inFontOf.getFont());
            part.setPreferredSize(new Dimension(columns * metrics.stringWidth(widest + " "), metrics.getHeight()));
        };
        inFontOf.addPropertyChangeListener("font", event -> fit.run());
        fit.run();
    }
}
