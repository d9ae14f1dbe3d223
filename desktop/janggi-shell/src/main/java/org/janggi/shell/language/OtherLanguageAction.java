package org.janggi.shell.language;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import javax.swing.AbstractAction;
import org.janggi.engine.settings.Settings;
import org.janggi.ui.actions.Restart;
import org.janggi.ui.dialogs.Answer;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;

/** The home's way to the other language, which it names and explains in that language. */
@ActionID(category = "View", id = "org.janggi.shell.otherLanguage")
@ActionRegistration(displayName = "#otherLanguage", lazy = false)
@ActionReference(path = "Janggi/Home/Choices", position = 100)
@Messages("otherLanguage=Other language")
public final class OtherLanguageAction extends AbstractAction {
    private final Language other = Language.isKorean(Locale.getDefault()) ? Language.ENGLISH : Language.KOREAN;
    private final boolean canShow = other == Language.ENGLISH || HangulFont.isInstalled();

    public OtherLanguageAction() {
        putValue(NAME, other.title(canShow));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        LanguageInstall install = LanguageInstall.find();
        if (!canShow) {
            Dialogs.inform(Bundle.language(), HangulFont.advice());
        } else if (install.launch().byOption()) {
            Dialogs.inform(Bundle.language(), Bundle.overridden());
        } else {
            ResourceBundle words = LanguageSection.wordsIn(install.launch().localeFor(other));
            List<Answer<Boolean>> restart = List.of(new Answer<>(true, words.getString("restart")));
            if (Dialogs.ask(words.getString("language"), words.getString("afterRestart"), restart)
                    .isPresent()) {
                other.storeIn(Lookup.getDefault().lookup(Settings.class));
                Restart.find().now();
            }
        }
    }
}
