package org.janggi.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;

/**
 * The main class of the jpackage image on macOS and Windows. jpackage's launcher can neither restart the app nor take
 * options for Java, so this hands over to the zip's launcher, on the image's own runtime.
 */
public final class ImageStarter {
    private ImageStarter() {}

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        URL jar = ImageStarter.class.getProtectionDomain().getCodeSource().getLocation();
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        Path launcher = Path.of(jar.toURI()).resolveSibling(windows ? "../bin/janggi64.exe" : "../bin/janggi");
        ProcessBuilder app =
                new ProcessBuilder(launcher.normalize().toString(), "--jdkhome", System.getProperty("java.home"));
        app.command().addAll(List.of(arguments));
        app.inheritIO().start();
    }
}
