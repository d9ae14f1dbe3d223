package org.janggi.board.controls;

import javax.swing.Action;
import org.janggi.board.options.ViewOptions;
import org.janggi.engine.session.Snapshot;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** The View menu's switches. */
@Messages({
    "destinations=Show where pieces can go",
    "coordinates=Coordinates",
    "flipBoard=Flip board",
    "faceToFace=Face-to-face"
})
public final class ViewSwitches {
    private ViewSwitches() {}

    @ActionID(category = "View", id = "org.janggi.board.destinations")
    @ActionRegistration(displayName = "#destinations", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 100),
        @ActionReference(path = "Shortcuts", name = "D-M")
    })
    public static Action destinations() {
        return new SwitchAction(Bundle.destinations(), ViewOptions::destinations, snapshot -> true);
    }

    @ActionID(category = "View", id = "org.janggi.board.coordinates")
    @ActionRegistration(displayName = "#coordinates", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 200),
        @ActionReference(path = "Shortcuts", name = "D-L")
    })
    public static Action coordinates() {
        return new SwitchAction(Bundle.coordinates(), (options, snapshot) -> options.coordinates(), snapshot -> true);
    }

    @ActionID(category = "View", id = "org.janggi.board.flipBoard")
    @ActionRegistration(displayName = "#flipBoard", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 300),
        @ActionReference(path = "Shortcuts", name = "D-F")
    })
    public static Action flipBoard() {
        return new SwitchAction(Bundle.flipBoard(), ViewOptions::flipped, snapshot -> true);
    }

    @ActionID(category = "View", id = "org.janggi.board.faceToFace")
    @ActionRegistration(displayName = "#faceToFace", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 400),
        @ActionReference(path = ToolBar.FOLDER, position = 600),
        @ActionReference(path = "Shortcuts", name = "D-T")
    })
    public static Action faceToFace() {
        return new SwitchAction(
                Bundle.faceToFace(), (options, snapshot) -> options.faceToFace(), Snapshot::isSharedScreen);
    }
}
