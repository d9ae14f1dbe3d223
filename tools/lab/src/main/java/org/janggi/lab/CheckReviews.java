package org.janggi.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.tactics.causes.Comparison;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Appraiser;
import org.janggi.tactics.review.Fault;
import org.janggi.tactics.review.Review;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check-reviews",
        description =
                "Reviews games as the Coach does, and counts the causes. It can also hold the marks against a longer"
                        + " search, and count how often each quiet cause is found in a sound move.")
final class CheckReviews implements Callable<Integer> {
    private static final double SOUND_LOSS = 0.02;
    private static final double SERIOUS_LOSS = 0.15;

    /** The Coach names no quiet cause so early, so those moves would only flatter the count. */
    private static final int OPENING_MOVES = 12;

    @Parameters(paramLabel = "FILE", description = "Games, as janggi-cli convert --to moves prints them.")
    Path file = Path.of("");

    @Option(names = "--rules", description = "The rule set of the games.")
    RuleSet rules = RuleSet.MODERN;

    @Option(names = "--times", description = "How much longer the second search of each position is; 0 for none.")
    int times = 25;

    @Option(names = "--sound", description = "Also look for a cause in each sound move that is not the engine's own.")
    boolean sound;

    private final Map<String, Integer> counts = new TreeMap<>();

    @Override
    public Integer call() throws IOException {
        EngineJob job = EngineJob.on(new Engine(Network.shipped(), 64, 1));
        for (String line : Files.readAllLines(file)) {
            Review review = new Appraiser(job).review(game(line), done -> {});
            count("games");
            for (Appraisal move : review.moves()) {
                count("moves");
                move.fault().ifPresent(fault -> count("marked"));
                move.fault()
                        .ifPresent(fault -> count(
                                "marked, cause " + move.diagnosis().cause().id()));
                if (sound
                        && move.before().moveCount() >= OPENING_MOVES
                        && move.loss() < SOUND_LOSS
                        && !move.move().equals(move.best().move())) {
                    checkSound(move, job);
                }
            }
            if (times > 0) {
                checkMarks(review, job);
            }
            System.err.println(counts);
        }
        counts.forEach((what, count) -> System.out.println(count + "\t" + what));
        return 0;
    }

    private void checkSound(Appraisal move, EngineJob job) throws IOException {
        count("sound");
        job.forget();
        new Appraiser(job)
                .prover()
                .prove(new Comparison(move.after(), move.played(), move.replies(), move.best()))
                .reason()
                .ifPresent(reason ->
                        count("sound, cause " + reason.effect().cause().id()));
    }

    private void checkMarks(Review review, EngineJob job) throws IOException {
        SearchLimits longer = SearchLimits.NONE.nodes(times * Appraiser.USUAL.nodes());
        Optional<Line> next = Optional.empty();
        for (int index = review.moves().size() - 1; index >= 0; index--) {
            Appraisal move = review.moves().get(index);
            if (!EngineJob.canSearch(move.before())) {
                continue;
            }
            Line best = job.best(move.before(), longer);
            Score played = best.move().equals(move.move())
                    ? best.score()
                    : next.isPresent()
                            ? next.get().score().negated()
                            : job.best(move.before(), longer.only(List.of(move.move())))
                                    .score();
            compare(
                    move,
                    new Appraisal(
                            move.after(), played, best, next.map(Line::moves).orElse(List.of())));
            next = Optional.of(best);
        }
    }

    private void compare(Appraisal move, Appraisal deep) {
        if (deep.best().score().winChance() - deep.played().winChance() >= SERIOUS_LOSS) {
            count("longer search: loses 15 or more");
            count("longer search: loses 15 or more, " + (move.fault().isEmpty() ? "unmarked" : "marked"));
        }
        if (move.fault().isPresent()) {
            String mark = "longer search: mark " + move.fault().get().sign();
            count(mark + (Math.abs(grade(move) - grade(deep)) <= 1 ? " within one grade" : " further off"));
            // An inaccuracy that vanishes is still within one grade, so this is counted beside it.
            count(mark + (deep.fault().isEmpty() ? " vanishes" : " stays a mark"));
        }
    }

    private static int grade(Appraisal move) {
        return move.fault()
                .map(fault -> List.of(Fault.values()).indexOf(fault) + 1)
                .orElse(0);
    }

    private Game game(String line) throws IOException {
        String[] fields = line.split("\t", -1);
        try {
            Game game = Game.start(rules, Position.ofFen(fields[0]));
            for (String word : fields[1].split(" ", -1)) {
                Move move = Move.parse(word).orElseThrow(() -> new IllegalArgumentException("No move: " + word));
                if (game.end().refusal(move).isPresent()) {
                    // Real games were played under other rules too, as on repetition.
                    count("games cut short at a move that these rules refuse");
                    break;
                }
                game = game.play(move);
            }
            return game;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException("Not a game: " + line, e);
        }
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }
}
