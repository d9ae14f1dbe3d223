package org.janggi.history.moves;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.openide.util.NbBundle.Messages;

/** To the start, back, forward and to the end. */
@Messages({
    "first=Start of the game (Home)",
    "previous=Previous move (Left)",
    "next=Next move (Right)",
    "last=Last move (End)"
})
final class StepButtons extends JPanel {
    private final Session session;
    private final Map<Command, JButton> buttons = new EnumMap<>(Command.class);

    StepButtons(Session session) {
        super(new GridLayout(1, 0, 6, 0));
        this.session = session;
        setBorder(BorderFactory.createEmptyBorder(8, 10, 8, 10));
        addButton(Command.FIRST, Bundle.first(), new Arrow(-1, true));
        addButton(Command.PREVIOUS, Bundle.previous(), new Arrow(-1, false));
        addButton(Command.NEXT, Bundle.next(), new Arrow(1, false));
        addButton(Command.LAST, Bundle.last(), new Arrow(1, true));
    }

    void show(Snapshot snapshot) {
        buttons.forEach((command, button) -> button.setEnabled(snapshot.allows(command)));
    }

    private void addButton(Command command, String description, Icon icon) {
        JButton button = new JButton(icon);
        button.setName("history." + command.name().toLowerCase(Locale.ROOT));
        button.setToolTipText(description);
        button.getAccessibleContext().setAccessibleName(description);
        button.setFocusable(false);
        button.addActionListener(event -> session.send(command));
        buttons.put(command, button);
        add(button);
    }

    /** Drawn, because many fonts lack these signs. */
    private record Arrow(int direction, boolean toTheEnd) implements Icon {
        private static final int SIZE = 18;

        @Override
        public void paintIcon(Component button, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.translate(x + SIZE / 2, y + SIZE / 2);
            g.scale(direction, 1);
            g.setColor(button.isEnabled() ? button.getForeground() : UIManager.getColor("Button.disabledText"));
            g.fillPolygon(new int[] {-5, 5, -5}, new int[] {-6, 0, 6}, 3);
            if (toTheEnd) {
                g.fillRect(5, -6, 2, 12);
            }
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return SIZE;
        }

        @Override
        public int getIconHeight() {
            return SIZE;
        }
    }
}
