package org.janggi.computer.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;

/** One line from the other end, read word by word. What is wrong with it is thrown as {@link IllegalArgumentException}. */
final class UciWords {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d*)?");

    private final List<String> words = new ArrayList<>();
    private int at;

    UciWords(String line) {
        for (StringTokenizer tokens = new StringTokenizer(line, " \t\uFEFF"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
    }

    boolean hasNext() {
        return at < words.size();
    }

    /** Takes the next word only if it is a number. Some front ends send fractions of a millisecond, which are cut off. */
    OptionalLong nextNumber() {
        return hasNext() && NUMBER.matcher(words.get(at)).matches()
                ? OptionalLong.of((long) Double.parseDouble(next()))
                : OptionalLong.empty();
    }

    /** Empty at the end. */
    String next() {
        return hasNext() ? words.get(at++) : "";
    }

    List<String> takeWhile(Predicate<String> test) {
        int from = at;
        while (hasNext() && test.test(words.get(at))) {
            at++;
        }
        return words.subList(from, at);
    }

    /**
     * UCI asks that unknown words be passed over.
     *
     * @return the first of them, or nothing
     */
    String skipTo(Set<String> known) {
        return takeWhile(word -> !known.contains(word)).stream().findFirst().orElse("");
    }

    /** The words before a keyword, which is passed over. */
    String upTo(String keyword) {
        String text = String.join(" ", takeWhile(word -> !word.equals(keyword)));
        next();
        return text;
    }

    static long number(String name, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " needs a whole number, not \"" + text + "\"", e);
        }
    }

    static Optional<Move> move(GameState state, String word) {
        return word.equals("pass") ? Optional.of(state.pass()) : Move.parse(word);
    }
}
