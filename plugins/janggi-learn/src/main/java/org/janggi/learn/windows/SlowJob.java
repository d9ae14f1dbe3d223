package org.janggi.learn.windows;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.janggi.engine.settings.FileFailure;
import org.janggi.ui.dialogs.Dialogs;
import org.jspecify.annotations.Nullable;
import org.netbeans.api.progress.BaseProgressUtils;
import org.netbeans.api.progress.ProgressHandle;
import org.netbeans.api.progress.ProgressRunnable;
import org.openide.util.Cancellable;

/** Runs slow work behind a progress dialog with Cancel, and tells the player why it failed. */
final class SlowJob<T> implements ProgressRunnable<Optional<T>>, Cancellable {
    interface Work<T> {
        T run(ProgressHandle progress, BooleanSupplier cancelled) throws IOException;
    }

    private final Work<T> work;
    private volatile boolean cancelled;
    private volatile @Nullable IOException failure;

    private SlowJob(Work<T> work) {
        this.work = work;
    }

    /** Nothing after a failure, or if the work threw a {@link CancellationException}. */
    static <T> Optional<T> run(String title, String doing, Work<T> work) {
        SlowJob<T> job = new SlowJob<>(work);
        Optional<T> result = BaseProgressUtils.showProgressDialogAndRun(job, doing, false);
        IOException failure = job.failure;
        if (failure != null) {
            Dialogs.warn(title, FileFailure.describe(failure));
        }
        // The platform gives null if the work threw something unchecked, which it has reported.
        return Objects.requireNonNullElse(result, Optional.empty());
    }

    @Override
    public Optional<T> run(ProgressHandle progress) {
        try {
            return Optional.of(work.run(progress, () -> cancelled));
        } catch (CancellationException stopped) {
            return Optional.empty();
        } catch (IOException cause) {
            failure = cause;
            return Optional.empty();
        }
    }

    @Override
    public boolean cancel() {
        cancelled = true;
        return true;
    }
}
