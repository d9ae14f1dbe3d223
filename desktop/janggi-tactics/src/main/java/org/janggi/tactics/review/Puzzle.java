package org.janggi.tactics.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Snapshot;
import org.openide.util.NbBundle.Messages;

/** The origin of a game that is only there to try a move in. The tries are thrown away without asking. */
@Messages("puzzle=Retry my mistakes")
public record Puzzle(Appraisal mistake) implements Origin.Kept {
    public static boolean isOnView(Snapshot snapshot) {
        return snapshot.study()
                .filter(study -> study.origin() instanceof Puzzle)
                .isPresent();
    }

    /** The game up to the mistake, with its players but without the notes and lines that would give the answer away. */
    public Game game(Game reviewed) {
        Game game = Game.start(reviewed.rules(), reviewed.startPosition());
        for (Move move : mistake.before().moves()) {
            game = game.play(move);
        }
        Map<String, String> players = new LinkedHashMap<>(reviewed.tags());
        players.keySet().retainAll(List.of(Tags.player(Side.CHO), Tags.player(Side.HAN)));
        return game.withTags(players);
    }

    public Cursor cursor() {
        return Cursor.mainLine(mistake.before().moveCount());
    }

    /** The move that led to a state, if it was made in the puzzle's position. */
    public Optional<Move> attempt(GameState state) {
        GameState before = state.previous();
        return before != null && before.moves().equals(mistake.before().moves())
                ? Optional.ofNullable(state.lastMove())
                : Optional.empty();
    }

    @Override
    public String title() {
        return Bundle.puzzle();
    }

    @Override
    public void save(Game edited) {}
}
