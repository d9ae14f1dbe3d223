package org.janggi.tactics.formation;

import java.util.Locale;
import org.openide.util.NbBundle;

/** Where the two outer elephants start when both sides play {@link Formation#GWIMA}. */
public enum Elephants {
    /** On the same file. */
    EOTSANG,
    /** On opposite wings. */
    MATSANG;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String displayName() {
        return NbBundle.getMessage(Elephants.class, id());
    }
}
