package org.janggi.manager.store;

import java.io.IOException;
import org.openide.util.NbBundle;

/** Why a change is not made, in words for the player. */
public final class PluginRefusedException extends IOException {
    PluginRefusedException(String key, Object... values) {
        super(NbBundle.getMessage(PluginRefusedException.class, key, values));
    }
}
