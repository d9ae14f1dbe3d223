package org.janggi.ui.dialogs;

import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.janggi.ui.controls.Ui;
import org.netbeans.api.progress.ProgressHandle;
import org.netbeans.api.progress.ProgressHandleFactory;

/**
 * Shows a job's {@link ProgressHandle} inside a window, with Cancel, since the app has no status line. A job that
 * should block the app uses the platform's {@code BaseProgressUtils.showProgressDialogAndRun} instead.
 */
public final class ProgressLine extends JPanel {
    private final JButton cancel;

    /** Call it on the event thread, before the handle is started. Any thread may then report to the handle. */
    public ProgressLine(String name, String title, ProgressHandle handle, Runnable cancelled) {
        super(new BorderLayout(12, 2));
        setName(name);
        setOpaque(false);
        cancel = Ui.button(name + ".cancel", Bundle.cancel(), cancelled);
        JComponent bar = ProgressHandleFactory.createProgressComponent(handle);
        add(
                Ui.named(Ui.plain(ProgressHandleFactory.createDetailLabelComponent(handle)), name + ".detail"),
                BorderLayout.NORTH);
        bar.getAccessibleContext().setAccessibleName(title);
        add(bar);
        add(cancel, BorderLayout.EAST);
    }

    @Override
    public boolean requestFocusInWindow() {
        return cancel.requestFocusInWindow();
    }
}
