package org.janggi.rooms.server;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.rooms.protocol.BySide;
import org.janggi.rooms.protocol.MoveTime;
import org.jspecify.annotations.Nullable;

/**
 * One game in a room, from its setups to its end.
 *
 * @param state only while the game runs, since it holds every position so far
 */
record RoomGame(
        RuleSet rules,
        BySide<Setup> setups,
        @Nullable GameState state,
        List<Move> moves,
        List<MoveTime> times,
        @Nullable Clocks clocks,
        @Nullable Outcome outcome) {

    static RoomGame of(RuleSet rules, @Nullable TimeControl control) {
        return new RoomGame(
                rules, BySide.empty(), null, List.of(), List.of(), control == null ? null : Clocks.of(control), null);
    }

    /** A new game on the same terms. */
    RoomGame afresh() {
        return of(rules, clocks == null ? null : clocks.control());
    }

    static Optional<Position> start(BySide<Setup> setups) {
        Setup cho = setups.cho();
        Setup han = setups.han();
        return cho == null || han == null ? Optional.empty() : Optional.of(Position.start(cho, han));
    }

    /** Who plays the move with this number, counted from 1. */
    static Side mover(int n) {
        return n % 2 == 1 ? Side.CHO : Side.HAN;
    }

    Side sideToMove() {
        return mover(moves.size() + 1);
    }

    RoomGame choose(Side side, Setup setup, long now) {
        BySide<Setup> chosen = setups.with(side, setup);
        GameState first =
                start(chosen).map(position -> GameState.start(rules, position)).orElse(null);
        return new RoomGame(rules, chosen, first, moves, times, clocks, null).running(now);
    }

    /** Plays a legal move, and any automatic passes after it. */
    RoomGame play(Move move, long now) {
        RoomGame match = step(move, now);
        while (match.state != null && match.state.passesAutomatically()) {
            match = match.step(match.state.pass(), now);
        }
        return match;
    }

    private RoomGame step(Move move, long now) {
        GameState next = requireNonNull(state).play(move);
        Clocks after = clocks == null ? null : clocks.afterMove(sideToMove(), now);
        List<MoveTime> stamps = times;
        if (after != null) {
            TimeLeft left = after.left(sideToMove(), now);
            stamps = plus(times, new MoveTime(left.mainMillis(), left.periods()));
        }
        RoomGame longer = new RoomGame(rules, setups, next, plus(moves, move), stamps, after, null);
        return next.outcome().map(ending -> longer.end(ending, now)).orElse(longer);
    }

    /** The state in which a side last chose a move, which an automatic pass is not. */
    Optional<GameState> lastChoiceOf(Side side) {
        GameState earlier = state == null ? null : state.previous();
        while (earlier != null && (earlier.sideToMove() != side || earlier.passesAutomatically())) {
            earlier = earlier.previous();
        }
        return Optional.ofNullable(earlier);
    }

    /** Returns to an earlier state, with the clocks as they were then. */
    RoomGame backTo(GameState earlier, long now) {
        int count = earlier.moveCount();
        List<MoveTime> stamps = times.stream().limit(count).toList();
        Clocks then = null;
        if (clocks != null) {
            TimeControl control = clocks.control();
            then = new Clocks(
                    control, lastTime(Side.CHO, stamps, control), lastTime(Side.HAN, stamps, control), null, 0);
        }
        return new RoomGame(rules, setups, earlier, earlier.moves(), stamps, then, null).running(now);
    }

    private static TimeLeft lastTime(Side side, List<MoveTime> stamps, TimeControl control) {
        int n = mover(stamps.size()) == side ? stamps.size() : stamps.size() - 1;
        return n < 1 ? control.initial() : stamps.get(n - 1).under(control);
    }

    RoomGame end(Outcome ending, long now) {
        return new RoomGame(rules, setups, null, moves, times, paused(now).clocks, ending);
    }

    RoomGame running(long now) {
        return withClockOf(sideToMove(), now);
    }

    RoomGame paused(long now) {
        return withClockOf(null, now);
    }

    boolean isOutOfTime(long now) {
        return state != null && clocks != null && clocks.left(sideToMove(), now).hasFallen();
    }

    private RoomGame withClockOf(@Nullable Side side, long now) {
        return state == null || clocks == null || clocks.running() == side
                ? this
                : new RoomGame(rules, setups, state, moves, times, clocks.run(side, now), outcome);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return Collections.unmodifiableList(longer);
    }
}
