package org.janggi.board.play;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyEventPostProcessor;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Collects what is typed in the board's window and that nothing else wants, so a move needs no click first. */
final class TypedLine implements KeyEventPostProcessor {
    private static final int MAX_LENGTH = 16;

    private final JComponent board;
    private final Consumer<String> display;
    private String text = "";
    private String composing = "";

    /** What was taken while still being composed. Some input methods commit it only after the Enter. */
    private String takenEarly = "";
    /** The key that chooses a menu item is typed after the menu has closed, with the same time. */
    private long menuUsedAt;

    TypedLine(JComponent board, Consumer<String> display) {
        this.board = board;
        this.display = display;
        MenuSelectionManager.defaultManager()
                .addChangeListener(event -> menuUsedAt = EventQueue.getMostRecentEventTime());
    }

    /** Empties the line, and returns what it held. */
    String take() {
        String taken = text + composing;
        takenEarly = composing;
        composing = "";
        set("");
        return taken;
    }

    /** Takes what an input method has finished, and shows after it what is still being composed. */
    void compose(String committed, String unfinished) {
        boolean late = committed.equals(takenEarly);
        if (!committed.isEmpty() || !unfinished.isEmpty()) {
            takenEarly = "";
        }
        composing = unfinished;
        append(late ? "" : committed);
    }

    void deleteLast() {
        set(text.substring(0, Math.max(0, text.length() - 1)));
    }

    @Override
    public boolean postProcessKeyEvent(KeyEvent event) {
        char typed = event.getKeyChar();
        boolean plain = !event.isControlDown() && !event.isAltDown() && !event.isMetaDown();
        if (event.getID() != KeyEvent.KEY_TYPED
                || event.isConsumed()
                || !plain
                || event.getWhen() == menuUsedAt
                || Character.isISOControl(typed)
                || Character.isWhitespace(typed)
                || !isForBoard(event.getComponent())) {
            return false;
        }
        board.requestFocusInWindow();
        append(Character.toString(typed));
        return true;
    }

    private boolean isForBoard(Component source) {
        return board.isShowing()
                && SwingUtilities.getRoot(board).equals(SwingUtilities.getRoot(source))
                && !(source instanceof JTextComponent || source instanceof JComboBox)
                && MenuSelectionManager.defaultManager().getSelectedPath().length == 0;
    }

    private void append(String more) {
        String longer = text + more;
        set(longer.substring(0, Math.min(MAX_LENGTH, longer.length())));
    }

    private void set(String next) {
        text = next;
        display.accept(text + composing);
    }
}
