package org.janggi.board.access;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.beans.PropertyChangeListener;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Makes a screen reader speak. Java has no call for that, and readers speak a changed description only for what has the
 * focus. So the words become the board's description, and for a while that of whatever has the focus.
 */
public final class Announcer {
    private final JComponent board;
    private final Supplier<Optional<Accessible>> cursor;
    private final Set<String> pending = new LinkedHashSet<>();
    private @Nullable Runnable restore;

    public Announcer(JComponent board, Supplier<Optional<Accessible>> cursor) {
        this.board = board;
        this.cursor = cursor;
    }

    /** All that one event has to say is said together, since each description replaces the one before. */
    public void say(String lines) {
        if (pending.isEmpty()) {
            EventQueue.invokeLater(this::speak);
        }
        lines.lines().filter(line -> !line.isBlank()).map(Announcer::withStop).forEach(pending::add);
    }

    /** Takes the words back from where the focus was, so that they are not read again there. */
    public void withdraw() {
        if (restore != null) {
            restore.run();
            restore = null;
        }
    }

    private void speak() {
        if (pending.isEmpty()) {
            return;
        }
        String words = String.join(" ", pending);
        pending.clear();
        withdraw();
        describe(board.getAccessibleContext(), words);
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (board.equals(focused)) {
            cursor.get().ifPresent(point -> borrow(point.getAccessibleContext(), null, words));
        } else if (focused instanceof JComponent other && other.getAccessibleContext() != null) {
            String own = other.getAccessibleContext().getAccessibleDescription();
            boolean isToolTip = own != null && own.equals(other.getToolTipText());
            borrow(other.getAccessibleContext(), isToolTip ? null : own, words);
        }
    }

    private void borrow(AccessibleContext context, @Nullable String own, String words) {
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        PropertyChangeListener leaving = change -> withdraw();
        focus.addPropertyChangeListener("focusOwner", leaving);
        restore = () -> {
            focus.removePropertyChangeListener("focusOwner", leaving);
            context.setAccessibleDescription(own);
        };
        describe(context, words);
    }

    private static void describe(AccessibleContext context, String words) {
        // The same words twice running would be no change.
        if (words.equals(context.getAccessibleDescription())) {
            context.setAccessibleDescription("");
        }
        context.setAccessibleDescription(words);
    }

    /** The stop makes the voice pause. */
    private static String withStop(String line) {
        return ".!?…".indexOf(line.charAt(line.length() - 1)) < 0 ? line + "." : line;
    }
}
