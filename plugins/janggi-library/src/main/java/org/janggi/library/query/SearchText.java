package org.janggi.library.query;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.game.Notes;

/** Text in the form in which it is searched. */
public final class SearchText {
    private SearchText() {}

    /** Without differences of case, width or the composition of Hangul. */
    public static String fold(String text) {
        return Normalizer.normalize(text.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    public static List<String> words(String text) {
        return Stream.of(fold(text).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
    }

    /** The comments before and after one move. */
    public static String comments(Notes notes) {
        if (notes.leadIn().isEmpty() && notes.comments().isEmpty()) {
            return "";
        }
        return fold(String.join("\n", notes.leadIn()) + "\n" + String.join("\n", notes.comments()));
    }

    static Optional<String> ifKnown(String tag) {
        return tag.isEmpty() || tag.equals("?") ? Optional.empty() : Optional.of(fold(tag));
    }
}
