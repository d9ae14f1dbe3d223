package org.janggi.files.save;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.ui.dialogs.Answer;

/** A player with ready answers. When they run out, the answer is Cancel. */
final class ScriptedPrompts implements Prompts {
    final Queue<String> answers = new ArrayDeque<>();
    final Queue<Target> targets = new ArrayDeque<>();
    final List<String> heard = new ArrayList<>();

    @Override
    public <T> Optional<T> ask(String title, String question, List<Answer<T>> offered) {
        heard.add(question);
        return Optional.ofNullable(answers.poll())
                .map(label -> offered.stream()
                        .filter(answer -> answer.label().equals(label))
                        .findFirst()
                        .orElseThrow()
                        .value());
    }

    @Override
    public void tell(String title, String message) {
        heard.add(message);
    }

    @Override
    public Optional<Target> chooseTarget(String title, String name, List<Encoding> offered) {
        return Optional.ofNullable(targets.poll());
    }
}
