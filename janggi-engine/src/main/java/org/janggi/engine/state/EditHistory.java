package org.janggi.engine.state;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;

/**
 * The versions of a study. Games share their unchanged branches, so undo simply keeps the earlier ones.
 *
 * @param typing whether the last thing done was to change the comment at the cursor
 * @param earlier what Undo returns to, the latest first
 * @param later what Redo returns to, the next first
 */
record EditHistory(GameAt now, boolean typing, List<GameAt> earlier, List<GameAt> later) {
    static final int MAX_STEPS = 1000;

    static EditHistory of(GameAt start) {
        return new EditHistory(start, false, List.of(), List.of());
    }

    boolean isEmpty() {
        return earlier.isEmpty() && later.isEmpty();
    }

    EditHistory at(Cursor cursor) {
        return new EditHistory(new GameAt(now.game(), cursor), false, earlier, later);
    }

    EditHistory then(GameAt next) {
        return new EditHistory(next, false, push(now, earlier), List.of());
    }

    /** Typing a comment is one step, however many keys it takes. */
    EditHistory typed(GameAt next) {
        boolean goesOn = typing && next.cursor().equals(now.cursor());
        return new EditHistory(next, true, goesOn ? earlier : push(now, earlier), List.of());
    }

    EditHistory undo() {
        return new EditHistory(earlier.get(0), false, earlier.subList(1, earlier.size()), push(now, later));
    }

    EditHistory redo() {
        return new EditHistory(later.get(0), false, push(now, earlier), later.subList(1, later.size()));
    }

    /** Changes every version, so that Undo does not take the change back. */
    EditHistory map(UnaryOperator<Game> change) {
        UnaryOperator<GameAt> changed = version -> version.in(change.apply(version.game()));
        return new EditHistory(
                changed.apply(now),
                typing,
                earlier.stream().map(changed).toList(),
                later.stream().map(changed).toList());
    }

    private static List<GameAt> push(GameAt top, List<GameAt> stack) {
        return Stream.concat(Stream.of(top), stack.stream()).limit(MAX_STEPS).toList();
    }
}
