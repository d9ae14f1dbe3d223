package org.janggi.manager.ui;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.janggi.engine.settings.AtomicFiles;
import org.janggi.manager.store.ModuleIdentity;
import org.janggi.manager.store.Plugin;
import org.janggi.manager.store.Plugins;
import org.jspecify.annotations.Nullable;
import org.openide.modules.ModuleInfo;
import org.openide.modules.Places;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;

/** What the running platform knows of plugins. */
@ServiceProvider(service = RunningPlatform.class)
public final class RunningPlatform {
    private static final Logger LOG = Logger.getLogger(RunningPlatform.class.getName());
    private @Nullable Plugins plugins;

    /** One for the whole run, since it remembers how the app started. */
    synchronized Plugins plugins() throws IOException {
        if (plugins == null) {
            List<Path> clusters = Stream.of("netbeans.home", "netbeans.dirs")
                    .flatMap(key -> Stream.of(System.getProperty(key, "").split(File.pathSeparator)))
                    .filter(folder -> !folder.isEmpty())
                    .map(Path::of)
                    .distinct()
                    .toList();
            Plugins made = new Plugins(
                    clusters, userdir(), modules().map(ModuleIdentity::of).toList());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> tidy(made, false)));
            plugins = made;
        }
        return plugins;
    }

    /** Follows each change, and comes once more at exit, when the platform has written its caches. */
    static void tidy(Plugins changed, boolean running) {
        try {
            if (changed.needRestart()) {
                // The platform goes by dates, and could start a removed plugin from its caches. It drops them all
                // when this file does not say what it expects; a missing file it takes on trust.
                Path checksum = Places.getCacheDirectory().toPath().resolve("lastModified/all-checksum.txt");
                AtomicFiles.replace(checksum, out -> {});
            }
            changed.sweep(running);
        } catch (IOException e) {
            LOG.log(Level.FINE, "Left for the next time", e);
        }
    }

    static boolean isRunning(Plugin plugin) {
        return modules()
                .anyMatch(
                        module -> module.isEnabled() && module.getCodeNameBase().equals(plugin.id()));
    }

    private static Stream<? extends ModuleInfo> modules() {
        return Lookup.getDefault().lookupAll(ModuleInfo.class).stream();
    }

    private static Path userdir() {
        return Places.getUserDirectory().toPath();
    }
}
