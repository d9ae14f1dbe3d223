package org.janggi.driver;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Janggi's board, read through its accessible points and played with the mouse. Moves are written as b1c3. */
public record BoardDriver(App app) {
    public static final By BOARD = By.name("board");

    private static final Pattern MOVE = Pattern.compile("([a-i]\\d+)([a-i]\\d+)");
    private static final Pattern PIECE = Pattern.compile("[a-i]\\d+, (?!empty).+");

    /** The point with this name, such as e2. */
    public static By at(String point) {
        return By.matching("the point " + point, node -> node.label().startsWith(point + ","))
                .in(BOARD);
    }

    public UiNode point(String point) {
        return app.awaitSteady(at(point));
    }

    /** Waits for a piece, such as "Cho general", to stand on a point. */
    public void awaitPiece(String point, String piece) {
        app.await(By.text(point + ", " + piece).in(BOARD));
    }

    public void awaitEmpty(String point) {
        app.await(By.text(point + ", empty").in(BOARD));
    }

    /** The pieces that show, each like "e2, Cho general". */
    public List<String> pieces() {
        return app.await(BOARD).children().stream()
                .map(UiNode::label)
                .filter(label -> PIECE.matcher(label).matches())
                .toList();
    }

    public void click(String point) {
        app.mouse().click(point(point).centre());
    }

    /** Plays moves, separated by spaces, with two clicks each. */
    public void play(String moves) {
        MOVE.matcher(moves).results().forEach(move -> {
            click(move.group(1));
            click(move.group(2));
            awaitEmpty(move.group(1));
        });
    }

    /** Drags a piece, whether or not the move is allowed. */
    public void drag(String move) {
        Matcher points = MOVE.matcher(move);
        if (!points.matches()) {
            throw new IllegalArgumentException("Not a move: " + move);
        }
        app.mouse().drag(point(points.group(1)).centre(), point(points.group(2)).centre());
    }
}
