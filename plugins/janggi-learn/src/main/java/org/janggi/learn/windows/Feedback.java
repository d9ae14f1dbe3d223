package org.janggi.learn.windows;

import java.util.Optional;
import org.janggi.learn.practice.Trainer;
import org.janggi.tactics.exercise.Attempt;
import org.janggi.tactics.exercise.Verdict;
import org.openide.util.NbBundle.Messages;

/**
 * What is said of the latest try.
 *
 * @param color the theme's name for it
 */
@Messages({
    "weighing=Looking at your move…",
    "goOn=Good. Go on.",
    "watch=Watch the board…",
    "notThat=That is not it.",
    "tryAgain=Try again.",
    "solved=Well done!",
    "shown=That is how it goes."
})
record Feedback(String words, String color) {
    static Feedback on(Trainer.Running running) {
        Attempt attempt = running.attempt();
        return switch (attempt.phase()) {
            case ASKING -> asking(running);
            case JUDGING -> new Feedback(Bundle.weighing(), "muted");
            case ANSWERING -> new Feedback(Bundle.watch(), "muted");
            case REFUTING -> new Feedback(reason(attempt).orElse(Bundle.notThat()), "warning");
            case TAKEN_BACK ->
                new Feedback(reason(attempt).orElse(Bundle.notThat() + " " + Bundle.tryAgain()), "warning");
            case SOLVED ->
                new Feedback((Bundle.solved() + "\n" + running.assignment().afterword()).strip(), "accentText");
            case SHOWN ->
                new Feedback((Bundle.shown() + "\n" + running.assignment().afterword()).strip(), "text");
        };
    }

    private static Feedback asking(Trainer.Running running) {
        Attempt attempt = running.attempt();
        if (attempt.hint() != Attempt.Hint.NONE) {
            return new Feedback(attempt.hintText(), "text");
        }
        return new Feedback(attempt.isUnderWay() ? Bundle.goOn() : "", "accentText");
    }

    private static Optional<String> reason(Attempt attempt) {
        return attempt.verdict()
                .map(verdict -> verdict instanceof Verdict.Wrong wrong
                        ? wrong.reason()
                        : verdict instanceof Verdict.Undecided undecided ? undecided.cause() : "")
                .filter(words -> !words.isEmpty());
    }
}
