package org.janggi.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.learn.lesson.Claim;
import org.janggi.learn.lesson.Task;
import org.janggi.tactics.exercise.Verdict;
import org.janggi.tactics.formation.Opening;
import org.janggi.tactics.review.Effort;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves what the lessons claim, with the engine for each mate and each win of pieces. */
class LessonClaimsTest {
    private static final Effort EFFORT = new Effort(100, 40_000, 600_000);
    private static final Effort MATE_EFFORT = new Effort(100, 2_000_000, 600_000);

    /** The defence gets at least so many moves to win a gain back. */
    private static final int HORIZON = 6;

    private static final double SAME_CHANCE = 0.05;

    private static Analyser.Searcher searcher;

    @BeforeAll
    static void openEngine() throws IOException {
        searcher = Classroom.engine().open();
    }

    @AfterAll
    static void closeEngine() {
        searcher.close();
    }

    static Stream<Named<Task>> claims() {
        return Classroom.SYLLABUS.lessons().stream()
                .flatMap(lesson -> lesson.tasks().stream()
                        .filter(task -> !(task.claim() instanceof Claim.None))
                        .map(task ->
                                Named.of(lesson.id() + " " + (lesson.tasks().indexOf(task) + 1), task)));
    }

    @ParameterizedTest
    @MethodSource("claims")
    void holds(Task task) throws IOException {
        GameState start = task.leadUp().end();
        Side solver = start.sideToMove();
        for (List<Move> answer : task.answers()) {
            GameState end = play(start, answer);
            if (task.claim() instanceof Claim.Mate mate) {
                assertThat(answer).hasSize(2 * mate.moves() - 1);
                proveMate(start, answer);
                proveNoOtherMateIsAsQuick(task, answer);
                assertThat(play(GameState.start(RuleSet.TOURNAMENT, start.position()), answer)
                                .outcome())
                        .as("where a pass and bikjang exist")
                        .contains(Outcome.win(solver, Ending.CHECKMATE));
            } else if (task.claim() instanceof Claim.WonEnding) {
                assertThat(start.refusal(start.pass()))
                        .as("the defender may pass")
                        .isEmpty();
                proveMate(start, answer);
            } else if (task.claim() instanceof Claim.Wins wins) {
                assertThat(lead(end, solver) - lead(start, solver)).isGreaterThanOrEqualTo(wins.points());
                proveGain(start, answer.get(0), wins.points());
            } else if (task.claim() instanceof Claim.Builds builds) {
                assertThat(Opening.of(end).orElseThrow().formation(solver)).isEqualTo(builds.formation());
            } else {
                assertThat(end.outcome()).contains(new Outcome(solver, Ending.TWO_PASSES, true));
            }
        }
    }

    /** At each turn of either side the engine finds a mate of just the length that is left, so the defence is the longest. */
    private static void proveMate(GameState start, List<Move> line) throws IOException {
        assertThat(play(start, line).outcome()).contains(Outcome.win(start.sideToMove(), Ending.CHECKMATE));
        for (int made = 0; made < line.size(); made++) {
            int left = (line.size() - made + 1) / 2;
            Line best = searchUntilMate(play(start, line.subList(0, made)), left);
            assertThat(best.score().mateIn())
                    .as("after %d moves, %s", made, best)
                    .hasValue(made % 2 == 0 ? left : -left);
        }
    }

    /** Any mate in one is accepted, so only the earlier moves must all be listed. */
    private static void proveNoOtherMateIsAsQuick(Task task, List<Move> answer) throws IOException {
        for (int made = 0; made < answer.size() - 1; made += 2) {
            GameState state = play(task.leadUp().end(), answer.subList(0, made));
            List<Line> lines = search(state, 100, 3);
            for (Line line : lines) {
                if (line.score().equals(lines.get(0).score())) {
                    assertThat(task.verdict(state.play(line.move())))
                            .as("%s", line)
                            .isInstanceOf(Verdict.Right.class);
                }
            }
        }
    }

    /**
     * The engine knows no clearly better move, and the gain stands against its defence. It may put off a capture that
     * cannot run away, so neither its own first move nor the moment of the gain is fixed.
     */
    private static void proveGain(GameState start, Move first, int points) throws IOException {
        Line best = search(start, 100, 1).get(0);
        Line answer = best.move().equals(first)
                ? best
                : searcher.search(EFFORT.request(start, 1, List.of(first)), () -> false, report -> {})
                        .lines()
                        .get(0);
        assertThat(answer.score().winChance())
                .as("%s against %s", answer, best)
                .isGreaterThan(best.score().winChance() - SAME_CHANCE);
        Side solver = start.sideToMove();
        GameState state = start.play(first);
        for (int made = 1; made < 4 * HORIZON && state.outcome().isEmpty(); made++) {
            if (made >= HORIZON && made % 2 == 0 && lead(state, solver) - lead(start, solver) >= points) {
                break;
            }
            state = state.play(search(state, 6, 1).get(0).move());
        }
        assertThat(lead(state, solver) - lead(start, solver))
                .as("%s", state.moves())
                .isGreaterThanOrEqualTo(points);
    }

    private static Line searchUntilMate(GameState state, int moves) throws IOException {
        AtomicBoolean found = new AtomicBoolean();
        Consumer<Report> watch = report ->
                found.set(Math.abs(report.lines().get(0).score().mateIn().orElse(99)) <= moves);
        return searcher.search(MATE_EFFORT.request(state, 1, List.of()), found::get, watch)
                .lines()
                .get(0);
    }

    private static List<Line> search(GameState state, int depth, int lines) throws IOException {
        return searcher.search(EFFORT.atMostDepth(depth).request(state, lines, List.of()), () -> false, report -> {})
                .lines();
    }

    private static int lead(GameState state, Side side) {
        return state.position().points(side) - state.position().points(side.opponent());
    }

    private static GameState play(GameState from, List<Move> moves) {
        GameState state = from;
        for (Move move : moves) {
            state = state.play(move);
        }
        return state;
    }
}
