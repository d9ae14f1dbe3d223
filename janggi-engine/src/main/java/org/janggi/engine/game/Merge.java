package org.janggi.engine.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * The three-way merge of games. What one copy has changed since their common base is taken from that copy. Where both
 * have changed the same thing, comments and lines are both kept, and for a single value ours wins.
 */
final class Merge {
    /** A node may have the same move twice, as when a line hangs from a copy of the game's last move. */
    private record Branch(Move move, int occurrence) {}

    /** One node of the result, from the copies that have it. */
    private static final class Step {
        final @Nullable Node base;
        final @Nullable Node ours;
        final Node theirs;
        final GameState state;
        final List<Step> children = new ArrayList<>();

        @Nullable
        Node merged;

        Step(@Nullable Node base, @Nullable Node ours, Node theirs, GameState state) {
            this.base = base;
            this.ours = ours;
            this.theirs = theirs;
            this.state = state;
        }

        boolean needsOnlyOurs() {
            return ours != null && (theirs.equals(ours) || theirs.equals(base));
        }
    }

    private Merge() {}

    /** @param base null if the copies have no common past, so that nothing counts as deleted */
    static Game of(@Nullable Game base, Game ours, Game theirs) {
        Node baseRoot = base == null ? null : base.root();
        Node root =
                tree(new Step(baseRoot, ours.root(), theirs.root(), ours.root().state()));
        if (root == null) {
            // Their rules allow a line that ours do not, so the game goes on under none.
            return of(base, underFreeRules(ours), theirs);
        }
        Optional<Outcome> baseOutcome = base == null ? Optional.empty() : base.outcome();
        Optional<Outcome> outcome = ours.outcome().equals(baseOutcome) ? theirs.outcome() : ours.outcome();
        Map<String, String> tags = values(base == null ? Map.of() : base.tags(), ours.tags(), theirs.tags());
        return root.equals(ours.root()) && outcome.equals(ours.outcome()) && tags.equals(ours.tags())
                ? ours
                : new Game(root, outcome.orElse(null), Collections.unmodifiableMap(tags));
    }

    private static Game underFreeRules(Game game) {
        if (game.rules() == RuleSet.FREE) {
            throw new IllegalArgumentException("The games do not share their start");
        }
        return of(null, Game.start(RuleSet.FREE, game.startPosition()).withTags(game.tags()), game)
                .withOutcome(game.outcome().orElse(null));
    }

    /** Plans from the root down, then builds from the leaves up. Null if our rules refuse one of their moves. */
    private static @Nullable Node tree(Step root) {
        List<Step> steps = new ArrayList<>(List.of(root));
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (!step.needsOnlyOurs() && !planChildren(step)) {
                return null;
            }
            steps.addAll(step.children);
        }
        Collections.reverse(steps);
        steps.forEach(step -> step.merged = step.needsOnlyOurs() ? step.ours : build(step));
        return root.merged;
    }

    private static boolean planChildren(Step step) {
        Map<Branch, Node> base = branches(step.base);
        Map<Branch, Node> ours = branches(step.ours);
        Map<Branch, Node> theirs = branches(step.theirs);
        Set<Branch> kept = new LinkedHashSet<>(items(keys(base), keys(ours), keys(theirs)));
        // A line that one copy deleted stays if the other has written in it since.
        for (Map<Branch, Node> copy : List.of(ours, theirs)) {
            copy.forEach((branch, node) -> {
                if (!kept.contains(branch) && !isUnchanged(node, base.get(branch))) {
                    kept.add(branch);
                }
            });
        }
        for (Branch branch : kept) {
            Node own = ours.get(branch);
            Node other = theirs.get(branch);
            if (own != null) {
                step.children.add(new Step(base.get(branch), own, other == null ? own : other, own.state()));
            } else if (step.state.refusal(branch.move()).isEmpty()) {
                step.children.add(new Step(null, null, Objects.requireNonNull(other), step.state.play(branch.move())));
            } else {
                return false;
            }
        }
        return true;
    }

    private static Node build(Step step) {
        Notes notes = notes(notesOf(step.base), notesOf(step.ours), step.theirs.notes());
        List<Node> children = step.children.stream()
                .map(child -> Objects.requireNonNull(child.merged))
                .toList();
        return step.ours != null && notes.equals(step.ours.notes()) && children.equals(step.ours.children())
                ? step.ours
                : new Node(step.state, notes, children);
    }

    private static boolean isUnchanged(Node node, @Nullable Node base) {
        if (base == null) {
            return false;
        }
        Deque<Node> pairs = new ArrayDeque<>(List.of(node, base));
        while (!pairs.isEmpty()) {
            Node one = pairs.remove();
            Node other = pairs.remove();
            if (!one.notes().equals(other.notes()) || !keys(branches(one)).equals(keys(branches(other)))) {
                return false;
            }
            for (int i = 0; !one.equals(other) && i < one.children().size(); i++) {
                pairs.add(one.children().get(i));
                pairs.add(other.children().get(i));
            }
        }
        return true;
    }

    private static Map<Branch, Node> branches(@Nullable Node node) {
        Map<Branch, Node> branches = new LinkedHashMap<>();
        for (Node child : node == null ? List.<Node>of() : node.children()) {
            Move move = Objects.requireNonNull(child.state().lastMove());
            int occurrence = 0;
            while (branches.putIfAbsent(new Branch(move, occurrence), child) != null) {
                occurrence++;
            }
        }
        return branches;
    }

    private static List<Branch> keys(Map<Branch, Node> branches) {
        return List.copyOf(branches.keySet());
    }

    private static Notes notesOf(@Nullable Node node) {
        return node == null ? Notes.NONE : node.notes();
    }

    private static Notes notes(Notes base, Notes ours, Notes theirs) {
        return new Notes(
                items(base.leadIn(), ours.leadIn(), theirs.leadIn()),
                items(base.comments(), ours.comments(), theirs.comments()),
                items(base.glyphs(), ours.glyphs(), theirs.glyphs()),
                items(base.shapes(), ours.shapes(), theirs.shapes()),
                values(base.data(), ours.data(), theirs.data()));
    }

    private static <T> List<T> items(List<T> base, List<T> ours, List<T> theirs) {
        if (ours.equals(base)) {
            return theirs;
        }
        return Stream.concat(
                        ours.stream().filter(item -> theirs.contains(item) || !base.contains(item)),
                        theirs.stream().filter(item -> !ours.contains(item) && !base.contains(item)))
                .toList();
    }

    private static Map<String, String> values(
            Map<String, String> base, Map<String, String> ours, Map<String, String> theirs) {
        Map<String, String> merged = new LinkedHashMap<>(ours);
        Stream.concat(base.keySet().stream(), theirs.keySet().stream()).forEach(name -> {
            String own = ours.get(name);
            if (Objects.equals(own, base.get(name)) || (own != null && own.isBlank() && !base.containsKey(name))) {
                merged.compute(name, (same, replaced) -> theirs.get(name));
            }
        });
        return merged;
    }
}
