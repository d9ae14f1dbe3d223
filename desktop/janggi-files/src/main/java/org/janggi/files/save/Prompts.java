package org.janggi.files.save;

import java.util.List;
import java.util.Optional;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.ui.dialogs.Answer;

/** What a {@link Saver} asks and tells the player. Each call waits for the answer. */
interface Prompts {
    /** The answer chosen, or nothing after Cancel. */
    <T> Optional<T> ask(String title, String question, List<Answer<T>> answers);

    void tell(String title, String message);

    /** @param offered the usual one first */
    Optional<Target> chooseTarget(String title, String name, List<Encoding> offered);
}
