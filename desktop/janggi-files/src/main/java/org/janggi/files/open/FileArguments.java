package org.janggi.files.open;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.netbeans.spi.sendopts.Env;
import org.netbeans.spi.sendopts.Option;
import org.netbeans.spi.sendopts.OptionProcessor;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;
import org.openide.windows.WindowManager;

/** Opens the files named on the command line, of this start or of a later one with the same user directory. */
@ServiceProvider(service = OptionProcessor.class)
public final class FileArguments extends OptionProcessor {
    private final Option files = Option.defaultArguments();

    @Override
    protected Set<Option> getOptions() {
        return Set.of(files);
    }

    @Override
    protected void process(Env caller, Map<Option, String[]> values) {
        List<String> names = List.of(values.getOrDefault(files, new String[0]));
        File folder = caller.getCurrentDirectory();
        WindowManager.getDefault().invokeWhenUIReady(() -> open(folder, names));
    }

    private static void open(File folder, List<String> names) {
        Opener opener = Lookup.getDefault().lookup(Opener.class);
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            try {
                paths.add(resolve(folder.toPath(), name));
            } catch (IllegalArgumentException e) {
                opener.refuse(name, String.valueOf(e.getMessage()));
            }
        }
        if (!paths.isEmpty()) {
            opener.openFiles(paths);
        }
    }

    /** A desktop's file manager may pass a URI. */
    static Path resolve(Path folder, String name) {
        return name.startsWith("file:/") ? Path.of(URI.create(name)) : folder.resolve(name);
    }
}
