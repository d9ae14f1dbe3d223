package org.janggi.engine.records;

import java.util.List;
import java.util.Optional;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;

/**
 * One game as it is written in a format of tags and moves, before its words are given a meaning. Texts still hold
 * their {@link Escapes}.
 *
 * @param line where it begins, from 1
 * @param tokens what follows the tags, without the move numbers. Words are in {@link PlainText}.
 */
public record Transcript(int line, List<Tag> tags, List<Token> tokens) {
    public record Tag(String name, String value, int line) {}

    public record Token(Kind kind, String text, int line) {
        private static final int LONGEST_QUOTE = 24;

        /** The text, made short and printable for a message. */
        public String quote() {
            String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
            return start.replaceAll("\\p{C}", "?");
        }
    }

    public enum Kind {
        WORD,
        COMMENT,
        VARIATION_START,
        VARIATION_END,
        RESULT
    }

    /** The first tag of that name, in any letter case, that has a value. */
    public Optional<Tag> tag(String name) {
        for (Tag tag : tags) {
            if (tag.name.equalsIgnoreCase(name) && !PlainText.of(tag.value).isBlank()) {
                return Optional.of(tag);
            }
        }
        return Optional.empty();
    }

    /** That tag's value without the spaces around it, or an empty text. */
    public String value(String name) {
        return tag(name).map(tag -> tag.value.strip()).orElse("");
    }

    /** That value in {@link PlainText}, for a tag whose words have a meaning. */
    public String plainValue(String name) {
        return PlainText.of(value(name)).strip();
    }

    /** The {@code FEN} tag's value in {@link PlainText}, with no space inside its board, or an empty text. */
    public String fen() {
        return PgnTags.fen(this);
    }

    /** The position of the {@code FEN} tag, or without one {@code startpos}. */
    public Position start() throws BadRecordException {
        return PgnTags.start(this);
    }

    /**
     * The rule set that a {@code Rules} tag names; else {@code tournament} for the variant janggi; else {@code points}
     * if the place names Kakao; else {@code modern}.
     */
    public RuleSet rules() {
        return PgnTags.rules(this);
    }
}
