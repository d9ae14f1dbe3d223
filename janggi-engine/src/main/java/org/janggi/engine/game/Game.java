package org.janggi.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Rules, a start, a tree of moves and an outcome. Immutable: an edit gives a new game that shares the untouched
 * branches. Lines can be thousands of moves long, so nothing here recurses along one.
 */
public final class Game {
    private final Node root;
    private final GameState end;
    private final @Nullable Outcome outcome;

    private Game(Node root, @Nullable Outcome outcome) {
        this.root = root;
        this.outcome = outcome;
        end = lastOfLine(root).state();
    }

    /** A game with no moves. The rule set may refuse the position: see {@link GameState#start}. */
    public static Game start(RuleSet rules, Position position) {
        GameState start = GameState.start(rules, position);
        return new Game(new Node(start, List.of()), start.outcome().orElse(null));
    }

    public RuleSet rules() {
        return end.rules();
    }

    public Position startPosition() {
        return root.state().position();
    }

    public Node root() {
        return root;
    }

    /** The state after the main line's last move. */
    public GameState end() {
        return end;
    }

    /** How the game ended, on the board or off it. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    public boolean contains(Cursor cursor) {
        return nodesTo(cursor).size() > cursor.depth();
    }

    /** The node at a cursor that the game {@link #contains}. */
    public Node nodeAt(Cursor cursor) {
        return nodesTo(cursor).get(cursor.depth());
    }

    /** Where the line through a cursor ends. */
    public Cursor endOfLine(Cursor cursor) {
        return cursor.at(lastOfLine(nodeAt(cursor)).state().moveCount());
    }

    /**
     * Adds a move to the main line, and takes the outcome from the rules.
     *
     * @throws IllegalArgumentException if the move is not legal
     */
    public Game play(Move move) {
        GameState next = end.play(move);
        List<Node> child = List.of(new Node(next, List.of()));
        return new Game(
                edit(Cursor.mainLine(end.moveCount()), node -> node.withChildren(child)),
                next.outcome().orElse(null));
    }

    /** Keeps only so many moves of the main line, and takes the outcome from the rules. */
    public Game truncate(int moves) {
        Cursor last = Cursor.mainLine(moves);
        return new Game(
                edit(last, node -> node.withChildren(List.of())),
                nodeAt(last).state().outcome().orElse(null));
    }

    public Game withOutcome(@Nullable Outcome other) {
        return new Game(root, other);
    }

    private Node edit(Cursor cursor, UnaryOperator<Node> change) {
        List<Node> nodes = nodesTo(cursor);
        Node node = change.apply(nodes.get(cursor.depth()));
        for (int depth = cursor.depth() - 1; depth >= 0; depth--) {
            node = nodes.get(depth).withChild(cursor.choice(depth), node);
        }
        return node;
    }

    /** The nodes from the root to the cursor, or as far as the tree goes with it. */
    private List<Node> nodesTo(Cursor cursor) {
        List<Node> nodes = new ArrayList<>(cursor.depth() + 1);
        Node node = root;
        nodes.add(node);
        for (int depth = 0;
                depth < cursor.depth() && cursor.choice(depth) < node.children().size();
                depth++) {
            node = node.children().get(cursor.choice(depth));
            nodes.add(node);
        }
        return nodes;
    }

    private static Node lastOfLine(Node from) {
        Node node = from;
        while (!node.children().isEmpty()) {
            node = node.children().get(0);
        }
        return node;
    }
}
