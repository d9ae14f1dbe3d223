package org.janggi.engine.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.jspecify.annotations.Nullable;

/** The tags and tokens of the game that {@link GameSplitter} is collecting. After a fault it keeps no more of them. */
final class PendingGame {
    /**
     * @param number the move number just before the token, or 0
     * @param endBefore where the game ended before the token
     */
    private record Entry(Token token, int number, long endBefore) {}

    private static final Pattern KOREAN = Pattern.compile("\\p{Punct}*+[\\p{IsHangul}\\p{IsHan}]");

    private final long start;
    private final int line;
    private final Grammar grammar;
    private final Set<String> names = new HashSet<>();
    private final List<Tag> tags = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private long end;
    private int lastLine;
    private int depth;
    private boolean hasWords;
    private boolean closed;
    private @Nullable BadRecordException fault;

    PendingGame(long start, int line, Grammar grammar) {
        this.start = start;
        this.line = line;
        this.grammar = grammar;
    }

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    int lastLine() {
        return lastLine;
    }

    /** Whether anything but tags and comments has come. */
    boolean hasWords() {
        return hasWords;
    }

    /** Whether its closing result has come. */
    boolean isClosed() {
        return closed;
    }

    boolean has(Tag tag) {
        return names.contains(tag.name().toLowerCase(Locale.ROOT));
    }

    void add(Tag tag) {
        if (Math.max(tags.size(), names.size()) == RecordLimits.TAGS) {
            fail(BadRecordException.of(tag.line(), "limit.tags", RecordLimits.TAGS));
            return;
        }
        names.add(tag.name().toLowerCase(Locale.ROOT));
        if (fault == null) {
            tags.add(tag);
        }
    }

    void add(Token token, int number) {
        hasWords |= token.kind() != Kind.COMMENT;
        closed |= token.kind() == Kind.RESULT && depth == 0;
        depth += token.kind() == Kind.VARIATION_START ? 1 : token.kind() == Kind.VARIATION_END ? -1 : 0;
        if (fault == null) {
            entries.add(new Entry(token, number, end));
        }
    }

    /** Notes that the game goes at least as far as the text has been read. */
    void extendTo(LookaheadText text) {
        end = text.offset();
        lastLine = text.line();
        if (fault == null && (entries.size() > RecordLimits.TOKENS || end - start > RecordLimits.CHARACTERS_IN_GAME)) {
            fail(BadRecordException.of(lastLine, "limit.game", RecordLimits.TOKENS, RecordLimits.CHARACTERS_IN_GAME));
        }
    }

    void fail(BadRecordException cause) {
        if (fault == null) {
            fault = cause;
        }
    }

    /** Makes the next tag begin another game. */
    void endTags() {
        hasWords = true;
    }

    /** If only prose has followed the tags, makes that a fault, and lets the tags go on. */
    boolean failIfOnlyProse() {
        if (fault != null || closed || entries.isEmpty() || startOfProse().orElse(-1) != 0) {
            return false;
        }
        fail(TagLexer.damaged(token(0).text(), token(0).line()));
        hasWords = false;
        return true;
    }

    /** The game without the words after it, which its {@link #end} then leaves out too. */
    Transcript transcript() throws BadRecordException {
        if (fault != null) {
            throw fault;
        }
        int kept = startOfProse().orElse(entries.size());
        if (kept < entries.size()) {
            end = entries.get(kept).endBefore;
        }
        List<Token> tokens = new ArrayList<>(kept);
        entries.subList(0, kept).forEach(entry -> tokens.add(entry.token));
        return new Transcript(line, tags, tokens);
    }

    /** Where words that are no part of the game begin, after its last move. A mistyped last move is not such a word. */
    private Optional<Integer> startOfProse() {
        int prose = -1;
        int lastMove = entries.size() - 1;
        for (; lastMove >= 0; lastMove--) {
            Token token = token(lastMove);
            // "-- " also opens a signature.
            boolean opensProse = prose >= 0 && token(prose).line() == token.line() && isBullet(lastMove);
            if (isWord(lastMove) && !opensProse) {
                if (grammar.looksLikeMove(token.text())) {
                    break;
                }
                prose = grammar.isProse(token.text()) ? lastMove : prose;
            }
        }
        if (prose < 0 || continuesTheNumbers(prose, lastMove)) {
            return Optional.empty();
        }
        Token first = token(prose);
        while (prose > 0 && token(prose - 1).line() == first.line() && isBullet(prose - 1)) {
            prose--;
        }
        boolean onItsOwnLine = prose == 0 || token(prose - 1).line() < first.line();
        // Beside a move, a word may well be a mistyped one, unless it is Korean and no result follows.
        boolean surelyProse =
                !closed && !tags.isEmpty() && KOREAN.matcher(first.text()).lookingAt();
        return onItsOwnLine || surelyProse ? Optional.of(prose) : Optional.empty();
    }

    /** Tells the next move's number from a date or a numbered list. */
    private boolean continuesTheNumbers(int word, int lastMove) {
        int last = 0;
        for (int i = lastMove; i >= 0 && last == 0; i--) {
            last = entries.get(i).number;
        }
        int number = entries.get(word).number;
        return number > 0 && (number == last || number == last + 1);
    }

    /** A bracket or a sign that may open a line of prose, though it has a meaning among moves. */
    private boolean isBullet(int index) {
        return token(index).kind() == Kind.VARIATION_START
                || (isWord(index)
                        && entries.get(index).number == 0
                        && token(index).text().chars().noneMatch(Character::isLetterOrDigit));
    }

    private boolean isWord(int index) {
        return token(index).kind() == Kind.WORD;
    }

    private Token token(int index) {
        return entries.get(index).token;
    }
}
