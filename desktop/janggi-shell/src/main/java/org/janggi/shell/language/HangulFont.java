package org.janggi.shell.language;

import java.awt.Font;
import org.openide.util.NbBundle.Messages;
import org.openide.util.Utilities;

/** Whether Korean can be shown. These words are read only where it cannot, so they are English in both bundles. */
@Messages({
    "noFontLinux=No font here can show Korean (Hangul). Install Noto Sans CJK (the package fonts-noto-cjk), then restart Janggi.",
    "noFontWindows=No font here can show Korean (Hangul). Add “Korean Supplemental Fonts” in Windows’ optional features, then restart Janggi.",
    "noFontMac=No font here can show Korean (Hangul). Enable Apple SD Gothic Neo in Font Book, then restart Janggi."
})
final class HangulFont {
    private HangulFont() {}

    /** Every font of the look and feel falls back on this logical one for the characters that it lacks. */
    static boolean isInstalled() {
        return new Font(Font.DIALOG, Font.PLAIN, 1).canDisplayUpTo("한국어 한수쉼") < 0;
    }

    static boolean isNeededFor(String text) {
        return text.chars().anyMatch(c -> c > 0xFF && Character.UnicodeScript.of(c) == Character.UnicodeScript.HANGUL);
    }

    /** Says that there is none, and what to install. */
    static String advice() {
        if (Utilities.isWindows()) {
            return Bundle.noFontWindows();
        }
        return Utilities.isMac() ? Bundle.noFontMac() : Bundle.noFontLinux();
    }
}
