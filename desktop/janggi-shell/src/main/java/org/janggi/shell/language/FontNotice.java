package org.janggi.shell.language;

import java.awt.EventQueue;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.settings.Settings;
import org.janggi.engine.text.Notation;
import org.openide.util.Lookup;
import org.openide.windows.OnShowing;

/** Says once that no font has Hangul, when the language, the notation or a record first calls for it. */
@OnShowing
public final class FontNotice implements Runnable {
    private final Session session = Lookup.getDefault().lookup(Session.class);
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);
    private final LaunchLocale launch = LanguageInstall.find().launch();
    private boolean looked;

    @Override
    public void run() {
        session.watch(snapshot -> check());
        settings.watch(() -> EventQueue.invokeLater(this::check));
    }

    private void check() {
        if (!looked && needsHangul(session.snapshot())) {
            looked = true;
            if (!HangulFont.isInstalled()) {
                EventQueue.invokeLater(() -> session.tell(HangulFont.advice()));
            }
        }
    }

    private boolean needsHangul(Snapshot snapshot) {
        return launch.wantsKorean(Language.storedIn(settings))
                || Notation.chosenIn(settings) == Notation.KOREAN
                || snapshot.game().tags().values().stream().anyMatch(HangulFont::isNeededFor);
    }
}
