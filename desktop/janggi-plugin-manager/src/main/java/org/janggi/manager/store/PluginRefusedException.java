package org.janggi.manager.store;

import java.io.IOException;
import org.openide.util.NbBundle.Messages;

/** Why a change is not made, in words for the player. */
@Messages({
    "noFile=There is no such file.",
    "notAPlugin=It is not a plugin. A plugin is an .nbm file with one module in it.",
    "damaged=The file is damaged or cut short. Try to get it again.",
    "# {0} - megabytes",
    "# {1} - files",
    "tooLarge=It is too large. A plugin may hold up to {0} MB in {1} files.",
    "# {0} - path",
    "escapes=It names a file outside its own folder: {0}",
    "# {0} - fault",
    "badManifest=Its description of itself is faulty: {0}",
    "# {0} - path",
    "incomplete=It is incomplete. This file is missing from it: {0}",
    "# {0} - module",
    "core=It would replace {0}, which is a part of Janggi.",
    "# {0} - its version",
    "# {1} - the installed one",
    "older=It is version {0}, and the newer version {1} is installed. To go back, remove that first.",
    "# {0} - wanted",
    "# {1} - here",
    "needsJanggi=It needs Janggi {0} or later. This is Janggi {1}.",
    "# {0} - wanted",
    "# {1} - here",
    "needsJava=It needs Java {0} or later. Janggi is running on Java {1}.",
    "# {0} - module",
    "needsModule=It needs {0}, which is not installed or is switched off.",
    "# {0} - module",
    "# {1} - wanted",
    "# {2} - here",
    "needsVersion=It needs version {1} of {0}. The version here is {2}.",
    "# {0} - plugin",
    "needed=The plugin “{0}” needs it as it is. Switch that off first.",
    "lost=Its files are missing or damaged. Install it again, or remove it.",
    "# {0} - cause",
    "unloadable=Its code cannot be loaded: {0}"
})
public final class PluginRefusedException extends IOException {
    PluginRefusedException(String cause) {
        super(cause);
    }
}
