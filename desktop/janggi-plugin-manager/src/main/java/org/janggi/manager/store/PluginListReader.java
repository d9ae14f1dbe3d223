package org.janggi.manager.store;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Reads which plugins there are, from the app's clusters and the user directory. */
record PluginListReader(List<Path> clusters, Path userdir) {
    private static final Logger LOG = Logger.getLogger(PluginListReader.class.getName());

    /** The bundled ones first. */
    List<Plugin> read() throws IOException {
        Map<String, ModuleStatus> own = ModuleStatus.allIn(userdir);
        List<Plugin> plugins = new ArrayList<>();
        for (Path cluster : clusters) {
            for (ModuleStatus shipped : ModuleStatus.allIn(cluster).values()) {
                ModuleStatus chosen = Objects.requireNonNullElse(own.remove(shipped.id()), shipped);
                if (shipped.id().startsWith("org.janggi.")) {
                    ModuleJar module = describe(cluster, shipped);
                    if (module.optional()) {
                        plugins.add(new Plugin(shipped.switched(chosen.on()), module, true));
                    }
                }
            }
        }
        own.values().forEach(status -> plugins.add(new Plugin(status, describe(userdir, status), false)));
        return List.copyOf(plugins);
    }

    /** A plugin whose jar is lost is still listed, so that it can be removed. */
    private static ModuleJar describe(Path folder, ModuleStatus status) {
        try {
            return ModuleJar.read(folder.resolve(status.jar()));
        } catch (IOException | InvalidPathException e) {
            LOG.log(Level.FINE, "A plugin cannot be read", e);
            ModuleIdentity part = new ModuleIdentity(status.id(), -1, ModuleIdentity.NO_VERSION, "", Set.of());
            return new ModuleJar(part, status.id(), Bundle.lost(), Set.of(), false);
        }
    }
}
