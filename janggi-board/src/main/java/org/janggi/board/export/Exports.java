package org.janggi.board.export;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.swing.ProgressMonitor;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.ui.Dialogs;
import org.janggi.engine.game.Shape;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.settings.AtomicFiles;
import org.openide.util.Mutex;
import org.openide.util.NbBundle.Messages;
import org.openide.util.RequestProcessor;
import org.openide.windows.WindowManager;

/** Asks for a file, and draws into it off the event thread. A failure or Cancel leaves an older file as it was. */
@Messages({
    "pngTitle=Export the position as a picture",
    "pngKind=PNG pictures",
    "gifTitle=Export the game as an animation",
    "gifKind=GIF animations",
    "drawingGame=Drawing the game…",
    "# {0} - file",
    "# {1} - cause",
    "notWritten=“{0}” could not be written: {1}",
    "noPermission=You may not write to that folder"
})
final class Exports {
    private static final RequestProcessor DRAWING = new RequestProcessor("Janggi pictures", 2);
    private static final int PNG_SCALE = 2;

    private Exports() {}

    static void png(Snapshot snapshot, ViewOptions options, List<Shape> shapes) {
        BoardImage boardImage = new BoardImage(snapshot, options.look(snapshot), options.notation());
        TargetChooser.ask(options.settings(), Bundle.pngTitle(), Bundle.pngKind(), "png")
                .ifPresent(file -> write(
                        file,
                        out -> {
                            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                                ImageIO.write(boardImage.draw(snapshot.state(), shapes, PNG_SCALE), "png", stream);
                            }
                        },
                        () -> {}));
    }

    static void gif(Snapshot snapshot, ViewOptions options) {
        GameAnimation animation = new GameAnimation(snapshot, new BoardImage(snapshot, options.look(snapshot), options.notation()));
        TargetChooser.ask(options.settings(), Bundle.gifTitle(), Bundle.gifKind(), "gif")
                .ifPresent(file -> {
                    ProgressMonitor monitor = new ProgressMonitor(
                            WindowManager.getDefault().getMainWindow(), Bundle.drawingGame(), null, 0, animation.length());
                    monitor.setMillisToDecideToPopup(0);
                    monitor.setMillisToPopup(0);
                    IntPredicate goOn = done -> Mutex.EVENT.readAccess(() -> {
                        monitor.setProgress(done);
                        return !monitor.isCanceled();
                    });
                    write(file, out -> animation.writeGif(out, goOn), monitor::close);
                });
    }

    private static void write(Path file, AtomicFiles.Content content, Runnable afterwards) {
        DRAWING.execute(() -> {
            try {
                AtomicFiles.replace(file, content);
            } catch (IOException failure) {
                Dialogs.complain(Bundle.notWritten(file, cause(failure)));
            } catch (CancellationException cancelled) {
                // The player knows.
            } finally {
                EventQueue.invokeLater(afterwards);
            }
        });
    }

    private static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return Bundle.noPermission();
        }
        String reason = failure instanceof FileSystemException refused ? refused.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.toString());
    }
}
