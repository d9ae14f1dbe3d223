package org.janggi.engine.table;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;

/**
 * A game under review. Games share their unchanged branches, so undo simply keeps the earlier ones.
 *
 * @param earlier what Undo returns to, the latest first
 * @param later what Redo returns to, the next first
 */
record OpenStudy(Origin origin, Game saved, Version now, List<Version> earlier, List<Version> later)
        implements Study, OnView {

    /** @param typing whether the last thing done was to change the comment at the cursor */
    record Version(Game game, Cursor cursor, boolean typing) {}

    static OpenStudy of(Origin origin, Game game) {
        return new OpenStudy(origin, game, new Version(game, Cursor.START, false), List.of(), List.of());
    }

    @Override
    public Game game() {
        return now.game();
    }

    Cursor cursor() {
        return now.cursor();
    }

    boolean wasEdited() {
        return isModified() || !earlier.isEmpty() || !later.isEmpty();
    }

    OpenStudy at(Cursor cursor) {
        return new OpenStudy(origin, saved, new Version(game(), cursor, false), earlier, later);
    }

    OpenStudy savedAs(Origin to, Game written) {
        return new OpenStudy(to, written, now, earlier, later);
    }

    /** Follows the move if the tree has it, and adds it if not. */
    OpenStudy play(Move move) {
        List<Node> children = game().nodeAt(cursor()).children();
        for (int choice = 0; choice < children.size(); choice++) {
            if (move.equals(children.get(choice).state().lastMove())) {
                return at(cursor().child(choice));
            }
        }
        Game game = game();
        Cursor from = cursor();
        Move last = game.end().lastMove();
        if (last != null
                && children.isEmpty()
                && from.isOnMainLine()
                && game.outcome().isPresent()) {
            // What might have followed a resignation is not part of the game: it hangs from a copy of the last move.
            Cursor parent = from.parent();
            from = parent.child(game.nodeAt(parent).children().size());
            game = game.addMove(parent, last);
        }
        return edit(game.addMove(from, move), from.child(children.size()));
    }

    OpenStudy annotate(Notes notes) {
        Notes before = game().nodeAt(cursor()).notes();
        if (notes.equals(before)) {
            return this;
        }
        boolean typing = notes.equals(before.withComments(notes.comments()));
        Version next = new Version(game().withNotes(cursor(), notes), cursor(), typing);
        return new OpenStudy(origin, saved, next, typing && now.typing() ? earlier : push(now, earlier), List.of());
    }

    OpenStudy edit(Game edited, Cursor cursor) {
        if (edited.equals(game())) {
            return this;
        }
        Game game = edited.withOutcome(game().outcome().orElse(null));
        Version next = new Version(game, game.contains(cursor) ? cursor : Cursor.START, false);
        return new OpenStudy(origin, saved, next, push(now, earlier), List.of());
    }

    OpenStudy undo() {
        return new OpenStudy(origin, saved, earlier.get(0), earlier.subList(1, earlier.size()), push(now, later));
    }

    OpenStudy redo() {
        return new OpenStudy(origin, saved, later.get(0), push(now, earlier), later.subList(1, later.size()));
    }

    private static List<Version> push(Version top, List<Version> stack) {
        return Stream.concat(Stream.of(new Version(top.game(), top.cursor(), false)), stack.stream())
                .toList();
    }
}
