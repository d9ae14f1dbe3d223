package org.janggi.library.jobs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.janggi.library.service.Job;
import org.janggi.ui.dialogs.ProgressLine;
import org.janggi.ui.layout.Stack;
import org.netbeans.api.progress.ProgressHandle;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The progress of each job that runs. */
public final class JobBar extends JPanel {
    /** The id of the window that shows the jobs. */
    public static final String WINDOW = "Games";

    private static final int STEPS = 1000;

    private record Shown(ProgressHandle handle, ProgressLine line) {}

    private final Map<Job, Shown> shown = new HashMap<>();
    private final Timer timer = new Timer(150, tick -> update());

    public JobBar() {
        super(new Stack(4));
        setOpaque(false);
    }

    static boolean isInFront() {
        TopComponent window = WindowManager.getDefault().findTopComponent(WINDOW);
        return window != null && window.isShowing();
    }

    public void show(List<Job> jobs) {
        for (Job job : List.copyOf(shown.keySet())) {
            if (!jobs.contains(job)) {
                Shown ended = shown.remove(job);
                ended.handle.finish();
                remove(ended.line);
            }
        }
        jobs.forEach(job -> shown.computeIfAbsent(job, this::lineFor));
        setVisible(!jobs.isEmpty());
        revalidate();
        update();
    }

    private Shown lineFor(Job job) {
        String title = job.caption().apply(job.progress().games());
        ProgressHandle handle = ProgressHandle.createHandle(title);
        ProgressLine line = new ProgressLine("games.job", title, handle, job.progress()::cancel);
        handle.setInitialDelay(0);
        handle.start(STEPS);
        add(line);
        return new Shown(handle, line);
    }

    private void update() {
        shown.forEach((job, line) ->
                line.handle.progress(job.caption().apply(job.progress().games()), (int)
                        (job.progress().fraction() * STEPS)));
        if (shown.isEmpty()) {
            timer.stop();
        } else {
            timer.start();
        }
    }
}
