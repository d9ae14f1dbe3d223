package org.janggi.library.ui;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** Lists, buttons and keys that behave alike in every window. */
public final class Controls {
    private Controls() {}

    /** Text that wraps, and is never taken for HTML. */
    public static JTextArea paragraph(String style) {
        JTextArea text = new JTextArea();
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        letTabLeave(text);
        text.getInputMap().put(KeyStroke.getKeyStroke("ENTER"), "none");
        text.putClientProperty("FlatLaf.style", "inactiveBackground: $Janggi.panel; margin: 0,0,0,0; " + style);
        return text;
    }

    /** Gives a table the look of a list, and leaves Tab to move the focus. */
    public static void asList(JTable table, String name, String accessibleName) {
        table.setName(name);
        table.getAccessibleContext().setAccessibleName(accessibleName);
        Styles.fitToText(table, () -> table.setRowHeight(Styles.scaled(26)));
        table.setShowGrid(false);
        table.setIntercellSpacing(new Dimension());
        table.setFillsViewportHeight(true);
        letTabLeave(table);
        table.setDefaultRenderer(Object.class, new PlainCell());
        table.getTableHeader().setReorderingAllowed(false);
        table.getTableHeader()
                .putClientProperty(
                        "FlatLaf.style",
                        "background: $Janggi.panel; foreground: $Janggi.muted; separatorColor: $Janggi.panel;"
                                + " bottomSeparatorColor: $Janggi.line; cellMargins: 2,8,2,4");
        if (table.getTableHeader().getDefaultRenderer() instanceof JLabel heading) {
            heading.setHorizontalAlignment(JLabel.LEADING);
        }
    }

    /** Tables and text areas would keep Tab for themselves. */
    public static void letTabLeave(JComponent component) {
        component.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        component.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    /** Runs an action for the row under so many clicks, or under Enter. */
    public static void onChoice(JTable table, int clicks, IntConsumer action) {
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int row = table.rowAtPoint(event.getPoint());
                if (row >= 0 && event.getClickCount() % clicks == 0 && SwingUtilities.isLeftMouseButton(event)) {
                    action.accept(row);
                }
            }
        });
        bind(table, "ENTER", () -> {
            if (table.getSelectedRow() >= 0) {
                action.accept(table.getSelectedRow());
            }
        });
    }

    /** Runs an action when a key is pressed while the component has the focus. */
    public static void bind(JComponent component, String key, Runnable action) {
        component.getInputMap(JComponent.WHEN_FOCUSED).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    public static JButton button(String name, String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    private static final class PlainCell extends DefaultTableCellRenderer {
        PlainCell() {
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
            super.getTableCellRendererComponent(table, value, selected, false, row, column);
            setBorder(BorderFactory.createEmptyBorder(0, 8, 0, 2));
            return this;
        }
    }
}
