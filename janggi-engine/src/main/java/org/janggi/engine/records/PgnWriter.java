package org.janggi.engine.records;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Node;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;

/** Writes one game in the pychess dialect. It keeps its own stack, since variations can nest to any depth. */
final class PgnWriter {
    private static final int LINE_WIDTH = 79;

    private final StringBuilder out = new StringBuilder();
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private RuleSet variant = RuleSet.TOURNAMENT;
    private int lineStart;
    private boolean needsNumber = true;
    private boolean startsVariation;

    String write(Game game) {
        variant = PgnMoves.variantFor(game);
        PgnTags.write(game, variant, out);
        lineStart = out.append('\n').length();
        game.root().notes().leadIn().forEach(this::comment);
        notes(game.root().notes());
        steps.push(() -> continuations(game.root()));
        while (!steps.isEmpty()) {
            steps.pop().run();
        }
        word(PgnTags.result(game));
        return out.append('\n').toString();
    }

    private void continuations(Node node) {
        List<Node> children = node.children();
        if (children.isEmpty()) {
            return;
        }
        move(children.get(0));
        steps.push(() -> continuations(children.get(0)));
        for (int i = children.size() - 1; i > 0; i--) {
            Node alternative = children.get(i);
            steps.push(() -> variation(alternative));
        }
    }

    private void variation(Node first) {
        startsVariation = true;
        needsNumber = true;
        move(first);
        steps.push(() -> {
            out.append(')');
            needsNumber = true;
        });
        steps.push(() -> continuations(first));
    }

    private void move(Node node) {
        if (!node.notes().leadIn().isEmpty() && !startsVariation) {
            word("{" + PgnComments.BEFORE_NEXT_MOVE + "}");
        }
        node.notes().leadIn().forEach(this::comment);
        Position before = Objects.requireNonNull(node.state().previous()).position();
        String number =
                before.sideToMove() == Side.CHO ? before.turn() + ". " : needsNumber ? before.turn() + "... " : "";
        word(number + PgnMoves.write(node.state(), variant));
        needsNumber = false;
        notes(node.notes());
    }

    private void notes(Notes notes) {
        notes.glyphs().forEach(glyph -> word("$" + glyph));
        notes.comments().forEach(this::comment);
        if (!notes.shapes().isEmpty() || !notes.data().isEmpty()) {
            word("{" + PgnComments.commands(notes) + "}");
            needsNumber = true;
        }
    }

    private void comment(String text) {
        word("{" + Escapes.comment(text) + "}");
        needsNumber = true;
    }

    private void word(String text) {
        if (out.length() > lineStart) {
            boolean fits = out.length() - lineStart + text.length() < LINE_WIDTH;
            out.append(fits ? ' ' : '\n');
            lineStart = fits ? lineStart : out.length();
        }
        out.append(startsVariation ? "(" : "").append(text);
        startsVariation = false;
    }
}
