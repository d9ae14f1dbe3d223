package org.janggi.board.export;

import javax.swing.Action;
import org.janggi.board.play.PlayerShapes;
import org.janggi.board.ui.SnapshotAction;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** The pictures of File > Export. */
@Messages({"exportPng=Position as PNG…", "exportGif=Game as animated GIF…"})
public final class ExportActions {
    private ExportActions() {}

    @ActionID(category = "File", id = "org.janggi.board.exportPng")
    @ActionRegistration(displayName = "#exportPng", lazy = false)
    @ActionReference(path = "Menu/File/Export", position = 300)
    public static Action exportPng() {
        return new SnapshotAction(Bundle.exportPng(), ExportActions::showsGame, (session, options) -> {
            Snapshot snapshot = session.snapshot();
            Exports.png(
                    snapshot, options, Lookup.getDefault().lookup(PlayerShapes.class).shapes(snapshot));
        });
    }

    @ActionID(category = "File", id = "org.janggi.board.exportGif")
    @ActionRegistration(displayName = "#exportGif", lazy = false)
    @ActionReference(path = "Menu/File/Export", position = 400)
    public static Action exportGif() {
        return new SnapshotAction(
                Bundle.exportGif(),
                ExportActions::showsGame,
                (session, options) -> Exports.gif(session.snapshot(), options));
    }

    private static boolean showsGame(Snapshot snapshot) {
        return snapshot.stage() != Stage.SETUP;
    }
}
