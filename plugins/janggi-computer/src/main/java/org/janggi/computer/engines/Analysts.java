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
        return open(EngineSettings.read(settings));
    }

    /** Opens the engine that is chosen now, also once another is. Until then it follows changes of its options. */
    public static Supplier<Analyst> keepChosen(Settings settings) {
        EngineSettings kept = EngineSettings.read(settings);
        return () -> {
            EngineSettings now = EngineSettings.read(settings);
            return open(now.externalName().equals(kept.externalName()) ? now : kept);
        };
    }

    /** The chosen external engine's name without its version, to be shown as plain text. */
    public static Optional<String> externalName(Settings settings) {
        return EngineSettings.read(settings).externalName();
    }

    private static Analyst open(EngineSettings choice) {
        return choice.external()
                ? new ExternalAnalyst(choice.program(), EngineTimeouts.USUAL)
                : new BuiltInAnalyst(choice.megabytes(), choice.threads());
    }

    public static Analyst builtIn() {
        return new Engine(Network.shipped(), EngineSettings.USUAL_MEGABYTES, 1);
    }

    /** The chosen engine's name, to be shown as plain text. */
    @Messages("builtInEngine=Built-in engine")
    public static String title(Settings settings) {
        EngineSettings choice = EngineSettings.read(settings);
        return choice.external() ? choice.program().title() : Bundle.builtInEngine();
    }
}
