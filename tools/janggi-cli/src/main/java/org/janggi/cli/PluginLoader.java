package org.janggi.cli;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds plugins' jars to the class path, and hides the services of jars that are switched off or broken. */
final class PluginLoader extends URLClassLoader {
    /** What plugins and the command line must agree on, even if a plugin brings a copy. */
    private static final List<String> SHARED =
            List.of("java.", "javax.", "org.w3c.", "org.xml.", "org.janggi.engine.", "org.openide.", "picocli.");

    private final Set<String> hiddenJars = new HashSet<>();

    PluginLoader(ClassLoader parent) {
        super(new URL[0], parent);
    }

    /** Its manifest names its libraries. */
    void add(Path jar) throws IOException {
        addURL(jar.toUri().toURL());
    }

    /** @param jar its path within the app's cluster or the user directory */
    void hide(String jar) {
        hiddenJars.add("/" + jar + "!/");
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        for (String hidden : hiddenJars) {
            found.removeIf(url -> url.getPath().endsWith(hidden + name));
        }
        return Collections.enumeration(found);
    }

    /** As in the app, a plugin gets its own version of a library, not that of a bundled plugin. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            if (findLoadedClass(name) == null
                    && findResource(name.replace('.', '/') + ".class") != null
                    && SHARED.stream().noneMatch(name::startsWith)) {
                return findClass(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
