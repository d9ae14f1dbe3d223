package org.janggi.board.options;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Java cannot see a touch screen, but on Linux udev's device records can. Elsewhere the answer is no. */
final class TouchScreen {
    static final boolean PRESENT = isListedIn(Path.of("/run/udev/data"));

    private TouchScreen() {}

    static boolean isListedIn(Path deviceRecords) {
        try (DirectoryStream<Path> devices = Files.newDirectoryStream(deviceRecords, "+input*")) {
            for (Path device : devices) {
                if (Files.readAllLines(device, StandardCharsets.ISO_8859_1).contains("E:ID_INPUT_TOUCHSCREEN=1")) {
                    return true;
                }
            }
            return false;
        } catch (IOException noRecords) {
            return false;
        }
    }
}
