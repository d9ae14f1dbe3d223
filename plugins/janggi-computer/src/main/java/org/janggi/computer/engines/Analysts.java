package org.janggi.computer.engines;

import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle.Messages;

/** Where engines come from. Whoever opens one closes it. */
public final class Analysts {
    private Analysts() {}

    /** The engine that the player chose. */
    public static Analyst open(Settings settings) {
        return builtIn();
    }

    public static Analyst builtIn() {
        return new Engine(Network.shipped(), 32, 1);
    }

    /** The chosen engine's name, to be shown as plain text. */
    @Messages("builtInEngine=Built-in engine")
    public static String title(Settings settings) {
        return Bundle.builtInEngine();
    }
}
