package org.janggi.files.save;

import java.util.List;
import java.util.Optional;
import org.janggi.engine.records.Records.Encoding;

/** What a {@link Saver} asks and tells the player. Each call waits for the answer. */
interface Prompts {
    /** The answer chosen, or nothing after Cancel. */
    Optional<String> ask(String title, String question, List<String> answers);

    void tell(String title, String message);

    /** @param offered the usual one first */
    Optional<Target> chooseTarget(String title, String name, List<Encoding> offered);
}
