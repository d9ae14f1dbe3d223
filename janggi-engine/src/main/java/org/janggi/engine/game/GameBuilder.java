package org.janggi.engine.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds a game in the order in which it is written down, in time proportional to its size. A record says what
 * happened: when the start or a move breaks the named rules, the whole game goes on under {@link RuleSet#FREE}.
 */
public final class GameBuilder {
    /** Every move so far, each after the one that it follows. */
    private final List<Draft> drafts = new ArrayList<>();

    private final Deque<Draft> interrupted = new ArrayDeque<>();
    private Draft current;

    public GameBuilder(RuleSet rules, Position start) {
        current = new Draft(null, startUnder(rules, start));
        drafts.add(current);
    }

    /** The state in which the next move is played. */
    public GameState state() {
        return current.state;
    }

    /** Adds a move to the current line, or says why no rule set allows it. */
    public Optional<Refusal> play(Move move) {
        GameState next;
        try {
            next = state().play(move);
        } catch (IllegalArgumentException refused) {
            if (state().rules() == RuleSet.FREE) {
                return state().refusal(move);
            }
            RuleSet named = state().rules();
            replayUnder(RuleSet.FREE);
            Optional<Refusal> refusal = play(move);
            if (refusal.isPresent()) {
                // The moves before an impossible one are still a game under its own rules.
                replayUnder(named);
            }
            return refusal;
        }
        current = new Draft(current, next);
        drafts.add(current);
        return Optional.empty();
    }

    /** Steps back before the last move, to play another in its place. There must be a last move. */
    public void beginVariation() {
        Draft before = Objects.requireNonNull(current.parent);
        interrupted.push(current);
        current = before;
    }

    /** Returns to the line that the latest variation interrupted. */
    public void endVariation() {
        current = interrupted.pop();
    }

    /** The number of variations begun and not ended. */
    public int variationDepth() {
        return interrupted.size();
    }

    /** Adds to the notes on the last move or, before the first, on the game. */
    public void annotate(Notes notes) {
        if (current.notes.isEmpty()) {
            current.notes = new ArrayList<>(1);
        }
        current.notes.add(notes);
    }

    /** The game so far, with no details and no outcome. */
    public Game build() {
        drafts.forEach(draft -> draft.children = List.of());
        for (int i = drafts.size() - 1; i > 0; i--) {
            Draft draft = drafts.get(i);
            Objects.requireNonNull(draft.parent).adopt(draft.toNode());
        }
        return new Game(drafts.get(0).toNode(), null, Map.of());
    }

    private static GameState startUnder(RuleSet rules, Position start) {
        try {
            return GameState.start(rules, start);
        } catch (InvalidPositionException refused) {
            return GameState.start(RuleSet.FREE, start);
        }
    }

    private void replayUnder(RuleSet rules) {
        for (Draft draft : drafts) {
            draft.state = draft.parent == null
                    ? GameState.start(rules, draft.state.position())
                    : draft.parent.state.play(Objects.requireNonNull(draft.state.lastMove()));
        }
    }

    private static final class Draft {
        final @Nullable Draft parent;
        GameState state;
        List<Notes> notes = List.of();
        /** The last continuation first. */
        List<Node> children = List.of();

        Draft(@Nullable Draft parent, GameState state) {
            this.parent = parent;
            this.state = state;
        }

        void adopt(Node child) {
            if (children.isEmpty()) {
                children = List.of(child);
                return;
            }
            if (children.size() == 1) {
                children = new ArrayList<>(children);
            }
            children.add(child);
        }

        Node toNode() {
            if (children.size() > 1) {
                Collections.reverse(children);
            }
            return new Node(state, notes.isEmpty() ? Notes.NONE : mergedNotes(), children);
        }

        private Notes mergedNotes() {
            if (notes.size() == 1) {
                return notes.get(0);
            }
            Map<String, String> data = new HashMap<>();
            notes.forEach(part -> data.putAll(part.data()));
            return new Notes(all(Notes::leadIn), all(Notes::comments), all(Notes::glyphs), all(Notes::shapes), data);
        }

        private <T> List<T> all(Function<Notes, List<T>> kind) {
            return notes.stream().flatMap(part -> kind.apply(part).stream()).toList();
        }
    }
}
