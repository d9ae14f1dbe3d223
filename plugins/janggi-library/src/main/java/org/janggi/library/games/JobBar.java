package org.janggi.library.games;

import java.awt.BorderLayout;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import org.janggi.library.ui.Controls;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The progress of an import or export, shown only while one runs. */
@Messages("cancelJob=Cancel")
final class JobBar extends JPanel {
    private static final int STEPS = 1000;

    private final JLabel caption = Styles.label("", "foreground: $Janggi.text");
    private final JProgressBar bar = new JProgressBar(0, STEPS);
    private final Timer timer = new Timer(150, tick -> update());
    private LibraryService.@Nullable Job job;

    JobBar() {
        super(new BorderLayout(12, 0));
        setName("games.job");
        setBorder(BorderFactory.createEmptyBorder(0, 0, 8, 0));
        add(caption, BorderLayout.WEST);
        add(bar);
        add(Controls.button("games.cancel", Bundle.cancelJob(), this::cancel), BorderLayout.EAST);
        setVisible(false);
    }

    void show(LibraryService.@Nullable Job running) {
        job = running;
        setVisible(running != null);
        update();
    }

    private void cancel() {
        if (job != null) {
            job.progress().cancel();
        }
    }

    private void update() {
        if (job == null) {
            timer.stop();
            return;
        }
        caption.setText(job.caption().apply(job.progress().games()));
        bar.getAccessibleContext().setAccessibleName(caption.getText());
        bar.setValue((int) (job.progress().fraction() * STEPS));
        timer.start();
    }
}
