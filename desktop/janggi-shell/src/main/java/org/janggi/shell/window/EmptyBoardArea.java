package org.janggi.shell.window;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Container;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.openide.windows.OnShowing;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/**
 * Turns the platform's plain link to {@link ShowBoardAction} into a button in the current theme. The link is in the
 * main window only while the board is not, so it is looked for whenever windows come, go or move.
 */
@OnShowing
public final class EmptyBoardArea implements Runnable {
    @Override
    public void run() {
        WindowManager windows = WindowManager.getDefault();
        Runnable restyle = () -> SwingUtilities.invokeLater(() -> restyleIn(windows.getMainWindow()));
        windows.addPropertyChangeListener(event -> restyle.run());
        TopComponent.getRegistry().addPropertyChangeListener(event -> restyle.run());
        restyle.run();
    }

    private static void restyleIn(Container parent) {
        for (Component child : parent.getComponents()) {
            if (child instanceof JButton link && link.getAction() instanceof ShowBoardAction) {
                link.setBorder(null);
                link.setContentAreaFilled(true);
                link.setHorizontalAlignment(SwingConstants.CENTER);
                link.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
                JComponent area = (JComponent) parent.getParent();
                area.setOpaque(false);
                ((JComponent) parent).setOpaque(false);
                SwingUtilities.updateComponentTreeUI(area);
            } else if (child instanceof Container container && !(child instanceof TopComponent)) {
                restyleIn(container);
            }
        }
    }
}
