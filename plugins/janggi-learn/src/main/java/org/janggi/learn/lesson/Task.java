package org.janggi.learn.lesson;

import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.Verdict;

/**
 * One thing to do on the board.
 *
 * @param answers each accepted line, with the opponent's replies. Hints follow the first
 * @param traps what is said and shown after particular first moves
 * @param wrong what is said after any other wrong move
 */
public record Task(
        Game leadUp,
        String teaching,
        List<Shape> drawing,
        List<List<Move>> answers,
        Map<Move, Verdict.Wrong> traps,
        String wrong,
        String praise,
        Claim claim) {

    public Problem problem(String title) {
        return new Problem("", title, leadUp, answers.get(0), List.of(), 0);
    }

    /** Weighs a move by the task's own data, with no engine. */
    public Verdict verdict(GameState after) {
        List<Move> made = after.moves().subList(leadUp.end().moveCount(), after.moveCount());
        for (List<Move> answer : answers) {
            if (answer.size() >= made.size() && answer.subList(0, made.size()).equals(made)) {
                return new Verdict.Right(answer.subList(made.size(), answer.size()));
            }
        }
        Verdict.Wrong trap = made.size() == 1 ? traps.get(made.get(0)) : null;
        return trap != null ? trap : new Verdict.Wrong(List.of(), wrong);
    }
}
