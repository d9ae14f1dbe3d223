package org.janggi.shell.window;

import com.formdev.flatlaf.ui.FlatNativeMacLibrary;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.event.ActionEvent;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.Action;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.awt.Actions;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.WindowManager;

/** Full screen on macOS, where the platform takes its own action away. */
@Messages("fullScreen=&Full screen")
public final class FullScreenAction extends AbstractAction {
    private FullScreenAction() {
        super(Bundle.fullScreen());
    }

    @ActionID(category = "Window", id = "org.janggi.shell.fullScreen")
    @ActionRegistration(displayName = "#fullScreen", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 8100),
        @ActionReference(path = "Shortcuts", name = "F11")
    })
    public static Action forThisSystem() {
        return Objects.requireNonNullElseGet(
                Actions.forID("Window", "org.netbeans.core.windows.actions.ToggleFullScreenAction"),
                FullScreenAction::new);
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        Frame frame = WindowManager.getDefault().getMainWindow();
        if (!FlatNativeMacLibrary.isLoaded() || !FlatNativeMacLibrary.toggleWindowFullScreen(frame)) {
            GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
            screen.setFullScreenWindow(screen.getFullScreenWindow() == null ? frame : null);
        }
    }
}
