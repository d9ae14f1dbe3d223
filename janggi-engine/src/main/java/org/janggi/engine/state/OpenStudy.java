package org.janggi.engine.state;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.jspecify.annotations.Nullable;

/**
 * A game under review, with its history of edits.
 *
 * @param preview the game with a line that is only looked at, while the cursor is on that line
 */
record OpenStudy(
        Origin origin,
        Game saved,
        EditHistory history,
        @Nullable GameAt preview) implements Study {
    static OpenStudy of(Origin origin, Game game) {
        return new OpenStudy(origin, game, EditHistory.of(new GameAt(game, Cursor.START)), null);
    }

    @Override
    public Game game() {
        return history.now().game();
    }

    GameAt shown() {
        return preview == null ? history.now() : preview;
    }

    OpenStudy at(Cursor cursor) {
        return preview == null || game().contains(cursor)
                ? with(history.at(cursor))
                : previewing(new GameAt(preview.game(), cursor));
    }

    OpenStudy savedAs(Origin to, Game written) {
        return new OpenStudy(to, written, history, preview);
    }

    /** Takes in what the origin holds after a save, which may include the changes of others. */
    OpenStudy storedAs(Game written, Game stored) {
        if (stored.equals(written)) {
            return savedAs(origin, stored);
        }
        EditHistory merged =
                history.map(version -> version.equals(written) ? stored : withChanges(version, written, stored));
        return new OpenStudy(origin, stored, merged, null).keepingPreviewOf(this);
    }

    OpenStudy withoutUndo() {
        return with(EditHistory.of(history.now()));
    }

    /** Follows the move if the tree has it, and adds it if not. */
    OpenStudy play(Move move) {
        return shown().following(move)
                .filter(next -> game().contains(next.cursor()))
                .map(next -> at(next.cursor()))
                .orElseGet(() -> edit(reaching(move)));
    }

    OpenStudy preview(Move move) {
        GameAt next = reaching(move);
        return game().contains(next.cursor()) ? at(next.cursor()) : previewing(next);
    }

    OpenStudy annotate(Notes notes) {
        GameAt shown = shown();
        Notes before = shown.node().notes();
        if (notes.equals(before)) {
            return this;
        }
        GameAt next = new GameAt(shown.game().withNotes(shown.cursor(), notes), shown.cursor());
        return with(notes.equals(before.withComments(notes.comments())) ? history.typed(next) : history.then(next));
    }

    /** Changes the game as it is shown. A line that is only looked at is kept if the change touches the moves. */
    OpenStudy editShown(UnaryOperator<Game> change) {
        GameAt shown = shown();
        Game edited = change.apply(shown.game());
        if (edited.equals(shown.game())) {
            return this;
        }
        return edited.root().equals(shown.game().root())
                ? editStored(game -> game.withTags(edited.tags()))
                : edit(shown.in(edited));
    }

    /** Changes the game without any line that is only looked at. */
    OpenStudy editStored(UnaryOperator<Game> change) {
        Game edited = change.apply(game());
        return edited.equals(game()) ? this : edit(history.now().in(edited)).keepingPreviewOf(this);
    }

    OpenStudy edit(GameAt next) {
        Optional<Outcome> outcome =
                hasFixedResult() ? game().outcome() : next.game().end().outcome();
        return with(history.then(new GameAt(next.game().withOutcome(outcome.orElse(null)), next.cursor())));
    }

    OpenStudy withResult(@Nullable Outcome result) {
        return game().outcome().equals(Optional.ofNullable(result))
                ? this
                : with(history.then(history.now().in(game().withOutcome(result))));
    }

    /** False for a game that is being typed in: its result follows the board until one is saved or given. */
    boolean hasFixedResult() {
        return saved.outcome().isPresent()
                || !game().outcome().equals(game().end().outcome());
    }

    OpenStudy with(EditHistory other) {
        return new OpenStudy(origin, saved, other, null);
    }

    private OpenStudy previewing(GameAt line) {
        return new OpenStudy(origin, saved, history, line);
    }

    /** Another move in the middle of a previewed line takes the place of its rest. */
    private GameAt reaching(Move move) {
        GameAt shown = shown();
        boolean hasRest = preview != null && !shown.node().children().isEmpty();
        return shown.following(move)
                .orElseGet(() -> (hasRest
                                ? new GameAt(shown.game().delete(shown.cursor().child(0)), shown.cursor())
                                : shown)
                        .adding(move));
    }

    private OpenStudy keepingPreviewOf(OpenStudy before) {
        if (before.preview == null) {
            return this;
        }
        OpenStudy study = at(before.preview.in(game()).cursor());
        List<Move> moves = before.preview.node().state().moves();
        for (Move move : moves.subList(study.shown().cursor().depth(), moves.size())) {
            if (study.shown().node().state().refusal(move).isPresent()) {
                break;
            }
            study = study.preview(move);
        }
        return study;
    }

    private static Game withChanges(Game version, Game from, Game to) {
        return version.startPosition().equals(to.startPosition()) ? version.mergedWith(to, from) : version;
    }
}
