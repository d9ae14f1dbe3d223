package org.janggi.board.export;

import javax.swing.Action;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.play.PlayerShapes;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.ui.actions.SessionAction;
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
        return new SessionAction(Bundle.exportPng(), ExportActions::showsGame, session -> {
            Snapshot snapshot = session.snapshot();
            Exports.png(
                    snapshot,
                    ViewOptions.stored(),
                    Lookup.getDefault().lookup(PlayerShapes.class).shapes(snapshot));
        });
    }

    @ActionID(category = "File", id = "org.janggi.board.exportGif")
    @ActionRegistration(displayName = "#exportGif", lazy = false)
    @ActionReference(path = "Menu/File/Export", position = 400)
    public static Action exportGif() {
        return new SessionAction(
                Bundle.exportGif(),
                ExportActions::showsGame,
                session -> Exports.gif(session.snapshot(), ViewOptions.stored()));
    }

    private static boolean showsGame(Snapshot snapshot) {
        return snapshot.stage() != Stage.SETUP;
    }
}
