package org.janggi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.text.Words;
import picocli.CommandLine.TypeConversionException;

/** Answers one line of the {@code referee} protocol. */
final class Referee {
    static final String STARTPOS = "startpos";

    private static final int MAX_MESSAGE = 300;

    private Referee() {}

    static Position parsePosition(String text) {
        return text.strip().equals(STARTPOS) ? Position.start() : Position.ofFen(text);
    }

    static String judge(String line) {
        String[] fields = line.split("\t", 3);
        if (fields.length < 2) {
            return error(0, "expected the rules, a position and the moves, separated by tabs");
        }
        GameState state;
        try {
            state = GameState.start(Main.parseRules(fields[0].strip()), parsePosition(fields[1]));
        } catch (InvalidPositionException | TypeConversionException e) {
            return error(0, String.valueOf(e.getMessage()));
        }
        StringTokenizer words = new StringTokenizer(fields.length < 3 ? "" : fields[2]);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int number = state.moveCount() + 1;
            Optional<Move> move = word.equals("pass") ? Optional.of(state.pass()) : Move.parse(word);
            if (move.isEmpty()) {
                return error(number, "not a move such as b1c3 or pass: " + word);
            }
            Optional<Refusal> refusal = state.refusal(move.get());
            if (refusal.isPresent()) {
                return error(number, word + " is illegal: " + Words.cause(refusal.get()));
            }
            state = state.play(move.get());
        }
        return describe(state);
    }

    static String error(int moveNumber, String message) {
        String brief = message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message;
        return "error\t" + moveNumber + "\t" + brief.replaceAll("\\p{Cntrl}|\\R", " ");
    }

    private static String describe(GameState state) {
        List<String> flags = new ArrayList<>();
        if (state.inCheck()) {
            flags.add("check");
        }
        if (state.inBikjang()) {
            flags.add("bikjang");
        }
        return String.join(
                "\t",
                state.outcome().map(Outcome::score).orElse("*"),
                state.outcome().map(outcome -> outcome.ending().id()).orElse("-"),
                joinOrDash(",", flags),
                state.position().fen(),
                joinOrDash(
                        " ",
                        state.legalMoves().stream().map(Move::toString).sorted().toList()));
    }

    private static String joinOrDash(String separator, List<String> words) {
        return words.isEmpty() ? "-" : String.join(separator, words);
    }
}
