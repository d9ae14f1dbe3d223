package org.janggi.computer.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.analysis.Strength;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.spi.Player;
import org.janggi.engine.spi.Seat;
import org.jspecify.annotations.Nullable;

/** Plays one side at one level. It has a {@link Thinker} from its first turn to the end of each game. */
final class ComputerPlayer implements Player {
    private static final int OPENING_MOVES = 8;
    private static final long DRAW_NODES = 40_000;

    /** It takes a draw when it is this far behind, or late in a game when it is not ahead. */
    private static final int LOSING = -200;

    private static final int AHEAD = 40;
    private static final int LATE_MOVES = 60;

    private final Level level;
    private final Supplier<Thinker> thinkers;
    private final RandomGenerator random;
    private @Nullable Thinker thinker;

    ComputerPlayer(Level level, Supplier<Thinker> thinkers, RandomGenerator random) {
        this.level = level;
        this.thinkers = thinkers;
        this.random = random;
    }

    @Override
    public void follow(Seat seat) {
        boolean paused =
                seat.clocks().filter(clocks -> clocks.running() == null).isPresent();
        if (seat.game().outcome().isPresent()) {
            leave();
        } else if (seat.proposal().isPresent()) {
            thinker().start(thought -> answer(seat, thought));
        } else if (seat.isToMove() && !paused) {
            thinker().start(thought -> move(seat, thought));
        } else if (thinker != null) {
            thinker.stop();
        }
    }

    @Override
    public void leave() {
        if (thinker != null) {
            thinker.close();
            thinker = null;
        }
    }

    /** All four are sound against any other, so it goes for variety. */
    @Override
    public Optional<Setup> chooseSetup(RuleSet rules, Side side, Optional<Setup> hansSetup) {
        List<Setup> setups = List.of(Setup.values());
        return Optional.of(setups.get(random.nextInt(setups.size())));
    }

    @Override
    public Optional<Memento> memento() {
        return Optional.of(new Memento(ComputerOpponent.ID, level.toString()));
    }

    /** @param beganBehind as after giving a handicap, which is no reason to stop early */
    static boolean acceptsDraw(Score own, int moveCount, boolean beganBehind) {
        int early = beganBehind ? -Score.DECISIVE : LOSING;
        return own.value() <= (moveCount < LATE_MOVES ? early : AHEAD);
    }

    private void move(Seat seat, Thinker.Thought thought) {
        long began = Clocks.now();
        long leastMillis = Pace.leastMillis(limits(seat), random);
        GameState state = seat.game().end();
        Strength usual = Strength.ofLevel(level.number());
        Strength strength = state.moveCount() < OPENING_MOVES ? usual.varied() : usual;
        int depth = state.legalMoves().size() == 1 ? 1 : SearchLimits.DEEPEST;
        List<Move> noticed = strength.noticed(state, random);
        thought.analyse(state, () -> strength.narrow(limits(seat).depth(depth).only(noticed)))
                .ifPresent(report -> {
                    Move move = strength.choose(report, random).move();
                    if (thought.lastsUntil(began + leastMillis)) {
                        seat.play(move);
                    }
                });
    }

    private static void answer(Seat seat, Thinker.Thought thought) {
        GameState state = seat.game().end();
        thought.analyse(state, () -> limits(seat).nodes(DRAW_NODES)).ifPresent(report -> {
            Score score = report.lines().get(0).score();
            Position start = seat.game().startPosition();
            boolean beganBehind =
                    start.points(seat.side()) < start.points(seat.side().opponent());
            seat.answer(acceptsDraw(seat.isToMove() ? score : score.negated(), state.moveCount(), beganBehind));
        });
    }

    private static SearchLimits limits(Seat seat) {
        return seat.clocks()
                .map(clocks -> Pace.onClock(clocks.control(), clocks.left(seat.side(), Clocks.now())))
                .orElse(Pace.UNTIMED);
    }

    private Thinker thinker() {
        if (thinker == null) {
            thinker = thinkers.get();
        }
        return thinker;
    }
}
