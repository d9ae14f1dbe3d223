package org.janggi.engine.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;

/** Joins two copies of a game so that nothing written in either is lost. */
final class Merge {
    private record Step(Cursor cursor, Node ours, Node theirs) {}

    private Merge() {}

    static Game of(Game ours, Game theirs) {
        Game merged = ours.withTags(union(ours.tags(), theirs.tags()))
                .withOutcome(ours.outcome().or(theirs::outcome).orElse(null));
        Deque<Step> steps = new ArrayDeque<>(List.of(new Step(Cursor.START, ours.root(), theirs.root())));
        while (!steps.isEmpty()) {
            Step step = steps.pop();
            Notes notes = union(step.ours.notes(), step.theirs.notes());
            if (!notes.equals(step.ours.notes())) {
                merged = merged.withNotes(step.cursor, notes);
            }
            List<Node> known = new ArrayList<>(step.ours.children());
            for (Node child : step.theirs.children()) {
                Move move = moveOf(child);
                int choice = known.stream().map(Merge::moveOf).toList().indexOf(move);
                if (choice < 0) {
                    if (step.ours.state().refusal(move).isPresent()) {
                        // Their rules allow a line that ours do not, so the game goes on under none.
                        return of(underFreeRules(ours), theirs);
                    }
                    choice = known.size();
                    merged = merged.addMove(step.cursor, move);
                    known.add(merged.nodeAt(step.cursor.child(choice)));
                }
                steps.push(new Step(step.cursor.child(choice), known.get(choice), child));
            }
        }
        return merged;
    }

    private static Game underFreeRules(Game game) {
        if (game.rules() == RuleSet.FREE) {
            throw new IllegalArgumentException("The games do not share their start");
        }
        return of(Game.start(RuleSet.FREE, game.startPosition()), game);
    }

    private static Move moveOf(Node node) {
        return Objects.requireNonNull(node.state().lastMove());
    }

    private static Notes union(Notes ours, Notes theirs) {
        return new Notes(
                union(ours.leadIn(), theirs.leadIn()),
                union(ours.comments(), theirs.comments()),
                union(ours.glyphs(), theirs.glyphs()),
                union(ours.shapes(), theirs.shapes()),
                union(ours.data(), theirs.data()));
    }

    private static <T> List<T> union(List<T> ours, List<T> theirs) {
        return Stream.concat(ours.stream(), theirs.stream().filter(item -> !ours.contains(item)))
                .toList();
    }

    private static Map<String, String> union(Map<String, String> ours, Map<String, String> theirs) {
        Map<String, String> both = new LinkedHashMap<>(ours);
        theirs.forEach((name, value) -> both.merge(name, value, (own, other) -> own.isBlank() ? other : own));
        return both;
    }
}
