package org.janggi.lab;

import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.janggi.engine.rules.Position;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemTheme;

/** The puzzles mined so far. It turns away more of a common kind, so that the search is spent on the rare ones. */
final class PuzzleStock {
    /** The part of the whole that a theme is wanted for, in percent. */
    private static final Map<ProblemTheme, Integer> SHARES = Map.of(
            ProblemTheme.MATE, 0,
            ProblemTheme.MATERIAL, 0,
            ProblemTheme.CHECKS_IN_A_ROW, 0,
            ProblemTheme.HANGING, 20,
            ProblemTheme.DEFENCE, 8,
            ProblemTheme.MATE_IN_1, 15,
            ProblemTheme.MATE_IN_2, 20,
            ProblemTheme.MATE_IN_4, 3,
            ProblemTheme.MATE_IN_5, 2);

    private static final int USUAL_SHARE = 10;

    private final int goal;
    private final Set<ProblemTheme> sought;
    private final Set<String> ids = new HashSet<>();
    private final Map<ProblemTheme, Integer> counts = new EnumMap<>(ProblemTheme.class);

    /** @param sought the themes to mine, or none for all */
    PuzzleStock(int goal, Set<ProblemTheme> sought) {
        this.sought = sought;
        this.goal = goal;
    }

    /** It follows from the position and is shared by its mirror image, so a learner's progress outlasts a new file. */
    static String id(Problem problem) {
        Position position = problem.position();
        return "%08x".formatted((checksum(position) + checksum(position.mirrored())) & 0xFFFFFFFFL);
    }

    boolean wants(Problem problem) {
        return !ids.contains(id(problem)) && problem.themes().stream().anyMatch(this::wants);
    }

    boolean wants(ProblemTheme theme) {
        return (sought.isEmpty() || sought.contains(theme))
                && 100 * counts.getOrDefault(theme, 0) < goal * SHARES.getOrDefault(theme, USUAL_SHARE);
    }

    void add(Problem problem) {
        ids.add(id(problem));
        problem.themes().forEach(theme -> counts.merge(theme, 1, Integer::sum));
    }

    int size() {
        return ids.size();
    }

    @Override
    public String toString() {
        return size() + " puzzles " + counts;
    }

    private static long checksum(Position position) {
        CRC32 sum = new CRC32();
        sum.update(position.fen().getBytes(StandardCharsets.UTF_8));
        return sum.getValue();
    }
}
