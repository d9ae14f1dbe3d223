package org.janggi.launcher;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the list from which {@code -Xshare:dump} makes an archive. Java lists no class that a module's loader defined,
 * and those are half of a start; but it archives them if told their jar and supertypes.
 */
final class ClassList {
    private final Path app;
    private final ClassLoader modules;
    private final Map<Class<?>, Integer> ids = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private ClassList(Path app, ClassLoader modules) {
        this.app = app;
        this.modules = modules;
    }

    /** A line for each of these classes that Java or the jars have. The modules' jars are named relative to the app. */
    static List<String> of(List<String> names, Path app, List<Path> classPath, List<Path> moduleJars)
            throws IOException {
        try (URLClassLoader boot = new URLClassLoader(urls(classPath), ClassLoader.getPlatformClassLoader());
                URLClassLoader modules = new URLClassLoader(urls(moduleJars), boot)) {
            ClassList list = new ClassList(app, modules);
            names.forEach(list::addIfFound);
            return list.lines;
        }
    }

    private static URL[] urls(List<Path> jars) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars) {
            urls.add(jar.toUri().toURL());
        }
        return urls.toArray(URL[]::new);
    }

    private boolean addIfFound(String name) {
        try {
            add(Class.forName(name, false, modules));
            return true;
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            // Made at run time, or part of a plugin that the player installed.
            return false;
        }
    }

    /** Adds a class after its supertypes, and gives its id. */
    private int add(Class<?> type) {
        Integer known = ids.get(type);
        if (known != null) {
            return known;
        }
        Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
        String supertypes = parent == null ? "" : " super: " + add(parent);
        if (type.getInterfaces().length > 0) {
            supertypes += Stream.of(type.getInterfaces())
                    .map(each -> String.valueOf(add(each)))
                    .collect(Collectors.joining(" ", " interfaces: ", ""));
        }
        int id = ids.size();
        ids.put(type, id);
        String line = type.getName().replace('.', '/') + " id: " + id;
        lines.add(modules.equals(type.getClassLoader()) ? line + supertypes + " source: " + jarOf(type) : line);
        return id;
    }

    /** Relative, because the list has no way to write a space. */
    private Path jarOf(Class<?> type) {
        URL jar = type.getProtectionDomain().getCodeSource().getLocation();
        return app.relativize(Path.of(URI.create(jar.toString())));
    }
}
