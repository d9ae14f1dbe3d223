package org.janggi.engine.table;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Proposal;
import org.jspecify.annotations.Nullable;

/**
 * The game being played, or just finished.
 *
 * @param undone the moves that Redo would play, the next one first
 */
public record Match(
        PlayedFile file,
        GamePlan plan,
        Game game,
        List<Move> undone,
        @Nullable Proposal proposal) {

    static Match start(GamePlan plan) {
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(
                Tags.DATE,
                DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).format(now));
        for (Side side : Side.values()) {
            String name = plan.entrant(side).participant().name();
            if (!name.isEmpty()) {
                tags.put(Tags.player(side), name);
            }
        }
        Game game = Game.start(plan.rules(), plan.startPosition()).withTags(tags);
        return resume(PlayedFile.startedAt(now), plan, game, List.of());
    }

    public static Match resume(PlayedFile file, GamePlan plan, Game game, List<Move> undone) {
        return new Match(file, plan, passWhereForced(game), undone, null);
    }

    public boolean isRunning() {
        return game.outcome().isEmpty();
    }

    boolean isLocal(Side side) {
        return plan.entrant(side).isLocal();
    }

    /** The side for which a person here resigns or offers a draw, if anyone here plays. */
    @Nullable
    Side actingSide() {
        Side toMove = game.end().sideToMove();
        return Stream.of(toMove, toMove.opponent())
                .filter(this::isLocal)
                .findFirst()
                .orElse(null);
    }

    Match play(Move move) {
        return new Match(file, plan, passWhereForced(game.play(move)), List.of(), null);
    }

    /** The number of moves that stand after an Undo, if a person here has had a choice before. */
    OptionalInt undoTarget() {
        for (GameState state = game.end().previous(); state != null; state = state.previous()) {
            if (isLocalChoice(state)) {
                return OptionalInt.of(state.moveCount());
            }
        }
        return OptionalInt.empty();
    }

    Match undo() {
        int standing = undoTarget().orElseThrow();
        List<Move> moves = game.end().moves();
        List<Move> allUndone =
                Stream.concat(moves.stream().skip(standing), undone.stream()).toList();
        return new Match(file, plan, game.truncate(standing), allUndone, null);
    }

    Match redo() {
        Game redone = game;
        int count = 0;
        do {
            redone = redone.play(undone.get(count++));
        } while (count < undone.size() && !isLocalChoice(redone.end()));
        return new Match(file, plan, redone, List.copyOf(undone.subList(count, undone.size())), null);
    }

    Match end(Outcome outcome) {
        return new Match(file, plan, game.withOutcome(outcome), List.of(), null);
    }

    Match resign(Side side) {
        return end(Outcome.win(side.opponent(), Ending.RESIGNED));
    }

    Match propose(@Nullable Proposal other) {
        return new Match(file, plan, game, undone, other);
    }

    Match answer(boolean accept) {
        return accept ? end(Outcome.draw(Ending.AGREED)) : propose(null);
    }

    private boolean isLocalChoice(GameState state) {
        return isLocal(state.sideToMove()) && !state.passesAutomatically();
    }

    /** Once is enough: if the other side cannot move either, the game is already drawn. */
    private static Game passWhereForced(Game game) {
        return game.end().passesAutomatically() ? game.play(game.end().pass()) : game;
    }
}
