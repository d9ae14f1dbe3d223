package org.janggi.computer.engines;

import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.settings.Settings;
import org.openide.util.NbBundle.Messages;

/** Where engines come from. Whoever opens one closes it. */
public final class Analysts {
    private Analysts() {}

    /** The engine that the player chose. It takes no memory and starts no process until it is first asked. */
    public static Analyst open(Settings settings) {
        Choice choice = Choice.read(settings);
        return choice.external()
                ? new ExternalAnalyst(choice.program(), Patience.USUAL)
                : new BuiltIn(choice.megabytes(), choice.threads());
    }

    public static Analyst builtIn() {
        return new Engine(Network.shipped(), Choice.USUAL_MEGABYTES, 1);
    }

    /** The chosen engine's name, to be shown as plain text. */
    @Messages("builtInEngine=Built-in engine")
    public static String title(Settings settings) {
        Choice choice = Choice.read(settings);
        return choice.external() ? choice.program().title() : Bundle.builtInEngine();
    }
}
