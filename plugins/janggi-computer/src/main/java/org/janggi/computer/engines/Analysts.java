package org.janggi.computer.engines;

import java.util.Optional;
import java.util.function.Supplier;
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
        return open(Choice.read(settings));
    }

    /** Opens the engine that is chosen now, also once another is. Until then it follows changes of its options. */
    public static Supplier<Analyst> keepChosen(Settings settings) {
        Choice kept = Choice.read(settings);
        return () -> {
            Choice now = Choice.read(settings);
            return open(now.externalName().equals(kept.externalName()) ? now : kept);
        };
    }

    /** The chosen external engine's name without its version, to be shown as plain text. */
    public static Optional<String> externalName(Settings settings) {
        return Choice.read(settings).externalName();
    }

    private static Analyst open(Choice choice) {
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
