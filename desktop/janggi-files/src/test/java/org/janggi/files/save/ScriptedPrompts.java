package org.janggi.files.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.janggi.engine.records.Records.Encoding;

/** A player with ready answers. When they run out, the answer is Cancel. */
final class ScriptedPrompts implements Prompts {
    final Queue<String> answers = new ArrayDeque<>();
    final Queue<Target> targets = new ArrayDeque<>();
    final List<String> heard = new ArrayList<>();

    @Override
    public Optional<String> ask(String title, String question, List<String> offered) {
        heard.add(question);
        Optional<String> answer = Optional.ofNullable(answers.poll());
        answer.ifPresent(text -> assertThat(offered).contains(text));
        return answer;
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
