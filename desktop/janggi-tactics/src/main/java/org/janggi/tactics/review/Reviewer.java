package org.janggi.tactics.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.causes.Diagnosis;
import org.janggi.tactics.causes.Praise;
import org.janggi.tactics.engine.EngineJob;
import org.janggi.tactics.engine.SearchLimits;

/**
 * Reviews games, and remembers each search. So a game can be reviewed as it grows, on any number of threads, and ends
 * with the same verdicts.
 */
public final class Reviewer {
    /** Enough to tell which moves are likely to be the worst. */
    private static final SearchLimits GLANCE =
            SearchLimits.NONE.nodes(1_500).millis(1_000).onOneThread();

    /** An engine with its table needs less than this. */
    private static final long BYTES_A_THREAD = 64 << 20;

    /** The loss that the neighbouring moves must show for a move to be examined again. */
    private static final double OVERLOOKED = 0.13;

    /** Hears of each move that is done, on any thread. */
    public interface Progress {
        void reviewed(int done, Appraisal move);
    }

    private final SearchLimits effort;
    private final Memo<Optional<Line>> scans = new Memo<>();
    private final Memo<Appraisal> examined = new Memo<>();
    private final Memo<Optional<Praise>> praises = new Memo<>();
    private final Memo<Optional<Appraisal>> carried = new Memo<>();

    public Reviewer(SearchLimits effort) {
        this.effort = effort;
    }

    /** One for each core, as far as the memory goes. */
    public static int allThreads() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / BYTES_A_THREAD));
    }

    /** Judges the main line, beginning with the moves that look worst. */
    public Review review(Game game, EngineJob job, int threads, Progress progress) throws IOException {
        List<GameState> states = new ArrayList<>(List.of(game.root().state()));
        states.addAll(Lines.mainLine(game));
        List<Integer> order = worstFirst(states, job, threads);
        Appraisal[] moves = new Appraisal[order.size()];
        AtomicInteger done = new AtomicInteger();
        job.forEach(moves.length, threads, (step, worker) -> {
            int index = order.get(step);
            moves[index] = judge(states, index, new Appraiser(worker, effort));
            progress.reviewed(done.incrementAndGet(), moves[index]);
        });
        List<Appraisal> alone = List.of(moves);
        job.forEach(
                moves.length,
                threads,
                (index, worker) -> moves[index] = withHindsight(alone, index, new Appraiser(worker, effort)));
        job.forEach(Side.values().length, threads, (first, worker) -> {
            for (int index = first + 2; index < moves.length; index += 2) {
                moves[index] = carryOver(moves[index], moves[index - 2], new Appraiser(worker, effort));
            }
        });
        for (int index = 1; index < moves.length; index++) {
            moves[index] = punishing(moves[index], moves[index - 1]);
        }
        return new Review(List.of(moves));
    }

    /** The order changes no verdict. It only lets the player see the first of them sooner. */
    private List<Integer> worstFirst(List<GameState> states, EngineJob job, int threads) throws IOException {
        double[] chances = new double[states.size()];
        job.forEach(chances.length, threads, (index, worker) -> {
            GameState state = states.get(index);
            boolean open = EngineJob.canSearch(state) && !scans.has(state);
            chances[index] = open ? worker.best(state, GLANCE).score().winChance() : Double.NaN;
        });
        return IntStream.range(0, states.size() - 1)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> 1 - chances[index] - chances[index + 1]))
                .toList();
    }

    private Appraisal judge(List<GameState> states, int index, Appraiser appraiser) throws IOException {
        GameState after = states.get(index + 1);
        Appraisal quick = appraiser.estimate(after, scan(states.get(index), appraiser), scan(after, appraiser));
        Appraisal move = quick.isDoubtful() || (provesWorse(quick, states, appraiser) && !Appraiser.isUsual(after))
                ? examined.get(after, () -> appraiser.examine(after, List.of()))
                : quick;
        return move.isAsGoodAsTheBest()
                ? move.withPraise(
                        praises.get(List.of(keyOf(after), move.played(), move.best()), () -> appraiser.praise(move)))
                : move;
    }

    /** Whether the game's next moves show a loss that the first look after this one was too short to see. */
    private boolean provesWorse(Appraisal quick, List<GameState> states, Appraiser appraiser) throws IOException {
        int next = quick.after().moveCount() + 1;
        Optional<Line> later = next < states.size() ? scan(states.get(next), appraiser) : Optional.empty();
        return later.filter(line ->
                        quick.best().score().winChance() - line.score().winChance() >= Fault.MISTAKE.leastLoss() * 0.7)
                .isPresent();
    }

    /**
     * The moves before and after one are judged from the same two positions, and their searches may have been longer.
     * Where those show a loss that its own did not, it is examined with the moves that they found.
     */
    private Appraisal withHindsight(List<Appraisal> moves, int index, Appraiser appraiser) throws IOException {
        Appraisal move = moves.get(index);
        double best = move.best().score().winChance();
        double played = move.played().winChance();
        List<Move> hints = new ArrayList<>();
        if (index > 0) {
            Appraisal earlier = moves.get(index - 1);
            double chance = 1 - earlier.played().winChance();
            if (chance > best
                    && !earlier.replies().isEmpty()
                    && !earlier.replies().get(0).equals(move.move())) {
                best = chance;
                hints.add(earlier.replies().get(0));
            }
        }
        if (index + 1 < moves.size()) {
            Line answer = moves.get(index + 1).best();
            if (1 - answer.score().winChance() < played) {
                played = 1 - answer.score().winChance();
                hints.add(answer.move());
            }
        }
        boolean overlooked = move.fault().isEmpty()
                && !Appraiser.isUsual(move.after())
                && best - played >= Math.max(OVERLOOKED, move.loss() + Fault.INACCURACY.leastLoss());
        return overlooked
                ? examined.get(List.of(keyOf(move.after()), hints), () -> appraiser.examine(move.after(), hints))
                : move;
    }

    /** A tactic that one search found can be beyond the next, although it is still there. */
    private Appraisal carryOver(Appraisal move, Appraisal earlier, Appraiser appraiser) throws IOException {
        Optional<Diagnosis> known = earlier.proof();
        Optional<Move> chance = known.flatMap(Diagnosis::missed)
                .map(tactic -> tactic.line().get(0))
                .filter(first ->
                        !first.equals(move.move()) && !first.equals(move.best().move()));
        Optional<Move> danger = known.flatMap(Diagnosis::allowed)
                .map(tactic -> tactic.line().get(0))
                .filter(first -> move.replies().indexOf(first) != 0);
        List<Move> hints = Stream.concat(chance.stream(), danger.stream()).toList();
        if (hints.isEmpty()) {
            return move;
        }
        return carried.get(List.of(keyOf(move.after()), hints, move.played(), move.best()), () -> {
                    boolean stillThere = (chance.isPresent()
                                    && appraiser.beats(
                                            move.before(),
                                            chance.get(),
                                            move.best().score()))
                            || (danger.isPresent()
                                    && appraiser.beats(
                                            move.after(),
                                            danger.get(),
                                            move.played().negated()));
                    return stillThere ? Optional.of(appraiser.examine(move.after(), hints)) : Optional.empty();
                })
                .orElse(move);
    }

    /** To take back a piece that has just taken, or to end the game, is too plain to be praised. */
    private static Appraisal punishing(Appraisal move, Appraisal mistake) {
        Optional<Praise> praise = mistake.proof()
                .flatMap(Diagnosis::allowed)
                .filter(tactic -> tactic.line().get(0).equals(move.move())
                        && tactic.target().kind() != PieceKind.SOLDIER
                        && move.isAsGoodAsTheBest()
                        && EngineJob.canSearch(move.after())
                        && mistake.fault()
                                .filter(fault -> fault != Fault.INACCURACY)
                                .isPresent()
                        && !(mistake.after().lastCapture() != null
                                && mistake.move().to().equals(move.move().to())))
                .map(tactic -> new Praise(Praise.Merit.PUNISHED, tactic.target()));
        return move.praise()
                                .filter(own -> own.merit() == Praise.Merit.SACRIFICE)
                                .isPresent()
                        || praise.isEmpty()
                ? move
                : move.withPraise(praise);
    }

    private Optional<Line> scan(GameState state, Appraiser appraiser) throws IOException {
        return scans.get(state, () -> appraiser.scan(state));
    }

    /** A game that is saved and opened again has other objects for the same states. */
    private static Object keyOf(Object question) {
        return question instanceof GameState state
                ? List.of(state.rules(), state.position().fen(), state.moves())
                : question;
    }

    /** Answers that are worked out once. A thread that asks meanwhile waits, and takes over if the first is cancelled. */
    private static final class Memo<T> {
        private interface Work<T> {
            T run() throws IOException;
        }

        private final Map<Object, List<T>> answers = new ConcurrentHashMap<>();

        boolean has(Object question) {
            return answers.containsKey(keyOf(question));
        }

        T get(Object question, Work<T> work) throws IOException {
            List<T> answer = answers.computeIfAbsent(keyOf(question), key -> new ArrayList<>(1));
            synchronized (answer) {
                if (answer.isEmpty()) {
                    answer.add(work.run());
                }
                return answer.get(0);
            }
        }
    }
}
