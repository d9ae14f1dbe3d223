package org.janggi.coach.analysis;

import org.janggi.engine.analysis.Analyser;
import org.janggi.ui.actions.SessionAction;
import org.janggi.ui.windows.Windows;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** Window > Analysis. It is off while there is no engine. */
@ActionID(category = "Window", id = "org.janggi.computer.AnalysisWindow")
@ActionRegistration(displayName = "#analysis", lazy = false)
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 520),
    @ActionReference(path = "Shortcuts", name = "D-6")
})
@Messages("analysis=Analysis")
public final class OpenAnalysisAction extends SessionAction {
    public OpenAnalysisAction() {
        super(
                Bundle.analysis(),
                snapshot -> Lookup.getDefault().lookup(Analyser.class) != null,
                session -> Windows.activate(AnalysisWindow.ID));
    }
}
