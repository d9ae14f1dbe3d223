package org.janggi.tactics.exercise;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.openide.util.NbBundle;

/** A problem as one line of text: {@code ID RULES FEN SOLUTION THEMES RATING}, separated by tabs. */
public final class ProblemLines {
    private static final int FIELDS = 6;

    private ProblemLines() {}

    /** Leaves out the title, and the moves before the position. */
    public static String write(Problem problem) {
        return String.join(
                "\t",
                problem.id(),
                problem.rules().id(),
                problem.position().fen(),
                problem.solution().stream().map(Move::toString).collect(joining(" ")),
                problem.themes().stream().map(ProblemTheme::id).collect(joining(",")),
                Integer.toString(problem.rating()));
    }

    /** @throws IllegalArgumentException if the line is no problem */
    public static Problem read(String line) {
        String[] fields = line.strip().split(" *\t *", -1);
        if (fields.length != FIELDS) {
            throw new IllegalArgumentException(NbBundle.getMessage(ProblemLines.class, "fields", fields.length));
        }
        return new Problem(
                fields[0],
                "",
                Game.start(known(RuleSet.ofId(fields[1]), fields[1]), Position.ofFen(fields[2])),
                Arrays.stream(fields[3].split(" +", -1))
                        .map(word -> known(Move.parse(word), word))
                        .toList(),
                themes(fields[4]),
                Integer.parseInt(fields[5]));
    }

    /** Reads ids joined by commas, and skips those that it does not know. */
    public static List<ProblemTheme> themes(String ids) {
        return Arrays.stream(ids.split(",", -1))
                .flatMap(id -> ProblemTheme.ofId(id).stream())
                .toList();
    }

    private static <T> T known(Optional<T> value, String word) {
        return value.orElseThrow(
                () -> new IllegalArgumentException(NbBundle.getMessage(ProblemLines.class, "unknownWord", word)));
    }
}
