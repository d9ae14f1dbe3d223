package org.janggi.computer.engines;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openide.util.BaseUtilities;

/**
 * An external engine as the player set it up.
 *
 * @param name what it called itself, or nothing yet
 * @param options only those that the player changed
 */
record EngineProgram(String path, String arguments, String name, Map<String, String> options) {
    String title() {
        return name.isBlank() ? new File(path).getName() : name;
    }

    /** No shell sees it: the path is one word, and only quotes group the arguments. */
    List<String> command() {
        return Stream.concat(
                        Stream.of(new File(path).getAbsolutePath()),
                        Stream.of(BaseUtilities.parseParameters(arguments)))
                .toList();
    }

    boolean runsAs(EngineProgram other) {
        return path.equals(other.path) && arguments.equals(other.arguments);
    }
}
