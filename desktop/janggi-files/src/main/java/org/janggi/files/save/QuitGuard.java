package org.janggi.files.save;

import java.awt.EventQueue;
import org.janggi.engine.session.Session;
import org.openide.LifecycleManager;
import org.openide.modules.ModuleInstall;
import org.openide.util.Lookup;

/** Holds back a quit while changes are unsaved, and quits again once they are settled. */
public final class QuitGuard extends ModuleInstall {
    /** Unlike an {@code @OnStop} task, this runs on the event thread, where the session lives. */
    @Override
    public boolean closing() {
        Session session = Lookup.getDefault().lookup(Session.class);
        if (QuitPrompt.atRisk(session.snapshot()).isEmpty()) {
            return true;
        }
        SaveJobs.run(saving -> QuitPrompt.settle(
                        QuitPrompt.atRisk(saving.snapshot()), saving.prompts(), saving.saver()::save)
                .ifPresent(givenUp -> EventQueue.invokeLater(() -> {
                    givenUp.forEach(session::discard);
                    LifecycleManager.getDefault().exit();
                })));
        return false;
    }
}
