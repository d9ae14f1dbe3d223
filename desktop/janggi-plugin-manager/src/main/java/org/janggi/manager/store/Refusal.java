package org.janggi.manager.store;

import java.io.IOException;
import org.openide.util.NbBundle;

/** Why a change is not made, in words for the player. */
public final class Refusal extends IOException {
    Refusal(String key, Object... values) {
        super(NbBundle.getMessage(Refusal.class, key, values));
    }
}
