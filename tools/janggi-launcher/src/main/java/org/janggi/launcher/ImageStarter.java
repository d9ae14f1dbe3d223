package org.janggi.launcher;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.List;

/**
 * The main class of the jpackage image on macOS and Windows. jpackage's launcher can neither restart the app nor take
 * options for Java, so this hands over to the zip's launcher, on the image's own runtime.
 */
public final class ImageStarter {
    private ImageStarter() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, URISyntaxException {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            // This lasts as long as the app. Some JDKs' launchers kill their children as they end (JDK-8325203).
            WindowsLauncher.main(arguments);
            return;
        }
        String launcher = WindowsLauncher.appFolder().resolve("bin/janggi").toString();
        ProcessBuilder app = new ProcessBuilder(launcher, "--jdkhome", System.getProperty("java.home"));
        app.command().addAll(List.of(arguments));
        Process process = app.inheritIO().start();
        // On macOS a starter that stayed would be a second icon in the Dock.
        if (!system.startsWith("Mac")) {
            System.exit(process.waitFor());
        }
    }
}
