package org.janggi.launcher;

import java.text.MessageFormat;
import java.util.ResourceBundle;

/** The launcher's words, in the system's language. */
final class Messages {
    private Messages() {}

    static String get(String key, Object... arguments) {
        return MessageFormat.format(
                ResourceBundle.getBundle("org.janggi.launcher.Bundle").getString(key), arguments);
    }
}
