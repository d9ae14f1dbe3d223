package org.janggi.shell.theme;

import java.awt.EventQueue;
import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.UIManager;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.theme.Style;
import org.janggi.ui.theme.Style.TextSize;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** The home's button that goes round the text sizes. */
@ActionID(category = "View", id = "org.janggi.shell.nextTextSize")
@ActionRegistration(displayName = "#nextTextSize", lazy = false)
@ActionReference(path = "Janggi/Home/Choices", position = 200)
@Messages({"nextTextSize=Next text size", "# {0} - size", "textSizeIs=Text: {0}"})
public final class NextTextSizeAction extends AbstractAction {
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);

    public NextTextSizeAction() {
        rename();
        UIManager.addPropertyChangeListener(change -> rename());
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        TextSize next = switch (Style.storedIn(settings).textSize()) {
            case NORMAL -> TextSize.LARGE;
            case LARGE -> TextSize.LARGEST;
            case LARGEST -> TextSize.NORMAL;
        };
        settings.putEnum(Style.TEXT_SIZE, next);
        EventQueue.invokeLater(StyleSections::restyle);
    }

    private void rename() {
        putValue(
                NAME,
                Bundle.textSizeIs(
                        switch (Style.storedIn(settings).textSize()) {
                            case NORMAL -> Bundle.normalText();
                            case LARGE -> Bundle.largeText();
                            case LARGEST -> Bundle.largestText();
                        }));
    }
}
