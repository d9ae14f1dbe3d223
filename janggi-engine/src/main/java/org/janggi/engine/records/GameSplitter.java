package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.spi.RecordFormat;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle;

/** Finds where each game of a text begins and ends, and passes over the titles between them. */
final class GameSplitter {
    private final LookaheadText text;
    private final Lexer lexer;
    private final Grammar grammar;
    private final RecordFormat.Findings findings;

    private @Nullable Pending game;
    /** The comments that open a text: a title if tags follow, but part of a game that has none. */
    private @Nullable Pending prelude;

    GameSplitter(Reader reader, Grammar grammar, RecordFormat.Findings findings) {
        text = new LookaheadText(reader);
        lexer = new Lexer(text, grammar.hasPgnPunctuation());
        this.grammar = grammar;
        this.findings = findings;
    }

    void run() throws IOException {
        while (lexer.skipSpace()) {
            if (lexer.atTag()) {
                readTag();
            } else if (game == null || game.closed) {
                readBetweenGames();
            } else {
                readToken(game);
            }
        }
        finish();
    }

    private void readTag() throws IOException {
        long start = text.offset();
        int line = text.line();
        Pending owner = game == null || game.hasWords ? begin(start, line) : game;
        try {
            Tag tag = lexer.tag();
            // In PGN a result closes each game, so there a repeated tag needs a blank line to start the next.
            boolean apart = !grammar.hasPgnPunctuation() || line > owner.lastLine + 1;
            if (apart && owner.names.contains(tag.name().toLowerCase(Locale.ROOT))) {
                owner = begin(start, line);
            }
            owner.add(tag);
        } catch (BadRecordException fault) {
            owner.fail(fault);
        }
        owner.reach(text);
    }

    private void readToken(Pending owner) throws IOException {
        try {
            if (!owner.hasWords && text.peek(0) == '[') {
                // Taken for a move, a damaged tag would cut the game's tags in two.
                text.skipLine();
                throw BadRecordException.of(text.line(), "tag.open");
            }
            Token token = lexer.token();
            if (token != null) {
                owner.add(token);
            }
        } catch (BadRecordException fault) {
            owner.fail(fault);
            owner.hasWords |= text.peek(0) == '[';
        }
        owner.reach(text);
    }

    /** Here a numbered move begins a game without tags, and a comment belongs to the game before. */
    private void readBetweenGames() throws IOException {
        long start = text.offset();
        int line = text.line();
        Token token = tokenOrNothing();
        if (token == null) {
            Token first = lexer.skipSpace() && !lexer.atTag() ? tokenOrNothing() : null;
            if (first != null && first.kind() == Kind.WORD && grammar.looksLikeMove(first.text())) {
                Pending untagged = game == null && prelude != null ? prelude : begin(start, line);
                game = untagged;
                untagged.add(first);
                untagged.reach(text);
            }
        } else if (token.kind() == Kind.COMMENT) {
            if (prelude == null) {
                prelude = new Pending(start, line);
            }
            Pending owner = game == null ? prelude : game;
            owner.add(token);
            owner.reach(text);
        }
    }

    private @Nullable Token tokenOrNothing() throws IOException {
        try {
            return lexer.token();
        } catch (BadRecordException outsideAnyGame) {
            return new Token(Kind.WORD, "", text.line());
        }
    }

    private Pending begin(long start, int line) {
        finish();
        game = new Pending(start, line);
        return game;
    }

    private void finish() {
        if (game == null) {
            return;
        }
        try {
            findings.game(grammar.interpret(game.transcript()), game.start, game.end);
        } catch (BadRecordException fault) {
            fault.partial()
                    .filter(partial -> partial.end().moveCount() > 0)
                    .ifPresentOrElse(
                            partial -> findings.fault(fault.line(), fault.reason(), marked(partial, fault)),
                            () -> findings.fault(fault.line(), fault.reason()));
        }
    }

    /** The comment goes wherever the game is copied, so that nobody takes it for whole. */
    private static Game marked(Game partial, BadRecordException fault) {
        Cursor end = Cursor.mainLine(partial.end().moveCount());
        Notes notes = partial.nodeAt(end).notes();
        List<String> comments = new ArrayList<>(notes.comments());
        comments.add(NbBundle.getMessage(GameSplitter.class, "partial", fault.line(), fault.reason()));
        return partial.withNotes(end, notes.withComments(comments));
    }

    /** The game being collected. After a fault it keeps nothing more. */
    private static final class Pending {
        final long start;
        final int line;
        final Set<String> names = new HashSet<>();
        final List<Tag> tags = new ArrayList<>();
        final List<Token> tokens = new ArrayList<>();
        long end;
        int lastLine;
        int depth;
        boolean hasWords;
        boolean closed;

        @Nullable
        BadRecordException fault;

        Pending(long start, int line) {
            this.start = start;
            this.line = line;
        }

        void add(Tag tag) {
            if (tags.size() == RecordLimits.TAGS) {
                fail(BadRecordException.of(tag.line(), "limit.tags", RecordLimits.TAGS));
            } else if (fault == null) {
                names.add(tag.name().toLowerCase(Locale.ROOT));
                tags.add(tag);
            }
        }

        void add(Token token) {
            hasWords |= token.kind() != Kind.COMMENT;
            closed |= token.kind() == Kind.RESULT && depth == 0;
            depth += token.kind() == Kind.VARIATION_START ? 1 : token.kind() == Kind.VARIATION_END ? -1 : 0;
            if (fault == null) {
                tokens.add(token);
            }
        }

        void reach(LookaheadText text) {
            end = text.offset();
            lastLine = text.line();
            if (fault == null
                    && (tokens.size() > RecordLimits.TOKENS || end - start > RecordLimits.CHARACTERS_IN_GAME)) {
                fail(BadRecordException.of(
                        lastLine, "limit.game", RecordLimits.TOKENS, RecordLimits.CHARACTERS_IN_GAME));
            }
        }

        void fail(BadRecordException cause) {
            if (fault == null) {
                fault = cause;
            }
        }

        Transcript transcript() throws BadRecordException {
            if (fault != null) {
                throw fault;
            }
            return new Transcript(line, tags, tokens);
        }
    }
}
