package org.janggi.tactics.formation;

import java.util.Locale;
import org.openide.util.NbBundle;

/** How one side arranges its horses and elephants (포진), the most common first. */
public enum Formation {
    GWIMA,
    WONANGMA,
    MYEONSANG,
    YANGGWIMA,
    YANGGWISANG;

    /** The word for scripts, such as {@code gwima}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String displayName() {
        return NbBundle.getMessage(Formation.class, id());
    }
}
