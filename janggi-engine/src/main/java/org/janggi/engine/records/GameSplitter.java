package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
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

    private @Nullable PendingGame game;
    /** The comments that open a text: a title if tags follow, but part of a game that has none. */
    private @Nullable PendingGame prelude;

    /** Where the move number that was just read begins, or -1 if something else came last. */
    private long numberStart = -1;

    GameSplitter(Reader reader, Grammar grammar, RecordFormat.Findings findings) {
        text = new LookaheadText(reader);
        lexer = new Lexer(text, grammar);
        this.grammar = grammar;
        this.findings = findings;
    }

    void run() throws IOException {
        while (lexer.skipSpace()) {
            if (readTag()) {
                numberStart = -1;
            } else if (game == null || game.isClosed()) {
                readBetweenGames();
            } else {
                readToken(game);
            }
        }
        finish();
    }

    /** A damaged tag belongs to the game that a sound one would, so it never costs the game before. */
    private boolean readTag() throws IOException {
        long start = text.offset();
        int line = text.line();
        PendingGame owner = game == null || game.hasWords() ? null : game;
        try {
            Tag tag = lexer.tag(owner != null);
            if (tag == null) {
                return false;
            }
            if (owner == null && game != null && !game.has(tag) && game.failIfOnlyProse()) {
                owner = game;
            }
            // In PGN a result closes each game, so there a repeated tag needs a blank line to start the next.
            if (owner == null || (owner.has(tag) && (!grammar.hasPgnPunctuation() || line > owner.lastLine() + 1))) {
                owner = begin(start, line);
            }
            owner.add(tag);
        } catch (BadRecordException fault) {
            owner = owner == null ? begin(start, line) : owner;
            owner.fail(fault);
        }
        owner.extendTo(text);
        return true;
    }

    private void readToken(PendingGame owner) throws IOException {
        long start = text.offset();
        try {
            Token token = lexer.token();
            if (token == null) {
                numberStart = start;
                return;
            }
            owner.add(token, numberStart < 0 ? 0 : lexer.number());
        } catch (BadRecordException fault) {
            owner.fail(fault);
            if (text.peek(0) == '[') {
                owner.endTags();
            }
        }
        numberStart = -1;
        owner.extendTo(text);
    }

    /** Here a numbered move begins a game without tags, and a comment belongs to the game before. */
    private void readBetweenGames() throws IOException {
        long start = text.offset();
        int line = text.line();
        Token token = tokenOrNothing();
        if (token == null) {
            // The further dots of "1..." do not move the number's start.
            numberStart = numberStart >= 0 && text.offset() == start + 1 ? numberStart : start;
            return;
        }
        if (token.kind() == Kind.COMMENT) {
            if (prelude == null) {
                prelude = new PendingGame(start, line, grammar);
            }
            PendingGame owner = game == null ? prelude : game;
            owner.add(token, 0);
            owner.extendTo(text);
        } else if (numberStart >= 0 && token.kind() == Kind.WORD && grammar.looksLikeMove(token.text())) {
            game = game == null && prelude != null ? prelude : begin(numberStart, line);
            game.add(token, lexer.number());
            game.extendTo(text);
        }
        numberStart = -1;
    }

    private @Nullable Token tokenOrNothing() throws IOException {
        try {
            return lexer.token();
        } catch (BadRecordException outsideAnyGame) {
            return new Token(Kind.WORD, "", text.line());
        }
    }

    private PendingGame begin(long start, int line) {
        finish();
        game = new PendingGame(start, line, grammar);
        return game;
    }

    private void finish() {
        if (game == null) {
            return;
        }
        try {
            findings.game(grammar.interpret(game.transcript()), game.start(), game.end());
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
}
