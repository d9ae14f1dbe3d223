package org.janggi.engine.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.game.Notes;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.text.Words;

/** Replays one game's tokens into a tree. */
final class PgnReader {
    private static final Pattern NUMBERED_GLYPH = Pattern.compile("\\$\\d{1,9}");
    /** The signs that some programs write for PGN's numbered marks. */
    private static final Map<String, Integer> JUDGEMENTS =
            Map.of("=", 10, "∞", 13, "+=", 14, "=+", 15, "±", 16, "+/-", 16, "∓", 17, "-/+", 17, "+-", 18, "-+", 19);

    private final Transcript record;
    private final Pgn.Dialect dialect;
    private final int longestLine;
    private final GameBuilder game;
    /** Notes that wait for the move before which they stand. */
    private final List<Notes> waiting = new ArrayList<>();

    private boolean beforeMove;
    private boolean lineHasMove;
    private int moves;
    private int marks;
    private String closing = PgnTags.UNFINISHED;

    PgnReader(Transcript record, Pgn.Dialect dialect, int longestLine) throws BadRecordException {
        this.longestLine = longestLine;
        this.record = record;
        this.dialect = dialect;
        game = new GameBuilder(PgnTags.rules(record), PgnTags.start(record));
    }

    static void play(GameBuilder game, Move move, Token word, int longestLine) throws BadRecordException {
        int number = game.state().moveCount() + 1;
        if (number > longestLine) {
            throw BadRecordException.of(word.line(), "limit.line", longestLine);
        }
        Optional<Refusal> refusal = game.play(move);
        if (refusal.isPresent()) {
            throw BadRecordException.of(word.line(), "move.refused", number, word.quote(), Words.cause(refusal.get()));
        }
    }

    Game read() throws BadRecordException {
        try {
            replay();
        } catch (BadRecordException fault) {
            throw fault.after(game.build().withTags(PgnTags.details(record)));
        }
        Game tree = game.build();
        return tree.withTags(PgnTags.details(record)).withOutcome(PgnTags.outcome(record, closing, tree.end()));
    }

    private void replay() throws BadRecordException {
        int line = record.line();
        for (Token token : record.tokens()) {
            line = token.line();
            switch (token.kind()) {
                case WORD -> word(token);
                case COMMENT -> comment(token);
                case VARIATION_START -> beginVariation(token);
                case VARIATION_END -> endVariation(token);
                case RESULT -> closing = game.variationDepth() == 0 ? token.text() : closing;
            }
        }
        if (game.variationDepth() > 0) {
            throw BadRecordException.of(line, "variation.open");
        }
        settleWaitingNotes(false);
    }

    private void word(Token token) throws BadRecordException {
        String text = token.text();
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '!' || text.charAt(end - 1) == '?')) {
            end--;
        }
        if (end > 0) {
            moveOrGlyph(text.substring(0, end), token);
        }
        for (; end < text.length(); end += 2) {
            glyph(Notes.MOVE_MARKS.indexOf(text.substring(end, Math.min(end + 2, text.length()))) + 1, token);
        }
    }

    private void moveOrGlyph(String text, Token token) throws BadRecordException {
        List<Move> meanings = dialect.meanings(game.state(), text);
        if (meanings.size() > 1) {
            meanings = PgnMoves.legalAmong(meanings, game.state(), PgnTags.variantRules(record));
        }
        if (meanings.size() == 1) {
            play(meanings.get(0), token);
        } else if (NUMBERED_GLYPH.matcher(text).matches()) {
            glyph(Integer.parseInt(text.substring(1)), token);
        } else if (JUDGEMENTS.containsKey(text)) {
            glyph(JUDGEMENTS.get(text), token);
        } else if (!isBareMoveNumber(text)) {
            GameState state = game.state();
            String key = meanings.isEmpty() ? "move.unknown" : "move.ambiguous";
            throw BadRecordException.of(
                    token.line(), key, state.moveCount() + 1, token.quote(), Names.of(state.sideToMove()));
        }
    }

    /** A number without its dot, or the part of one before a line break. */
    private boolean isBareMoveNumber(String text) {
        return Integer.toString(game.state().position().turn()).startsWith(text);
    }

    private void play(Move move, Token token) throws BadRecordException {
        if (++moves > RecordLimits.MOVES_IN_GAME) {
            throw BadRecordException.of(token.line(), "limit.moves", RecordLimits.MOVES_IN_GAME);
        }
        play(game, move, token, longestLine);
        lineHasMove = true;
        if (beforeMove) {
            settleWaitingNotes(true);
        }
    }

    private void glyph(int number, Token token) throws BadRecordException {
        annotate(Notes.NONE.withGlyphs(List.of(number)), token);
    }

    private void comment(Token token) throws BadRecordException {
        if (token.text().equals(PgnComments.BEFORE_NEXT_MOVE)) {
            beforeMove = true;
        } else {
            annotate(PgnComments.read(token.text()), token);
        }
    }

    private void annotate(Notes notes, Token token) throws BadRecordException {
        marks += notes.glyphs().size() + notes.shapes().size() + notes.data().size();
        if (marks > RecordLimits.TOKENS) {
            throw BadRecordException.of(
                    token.line(), "limit.game", RecordLimits.TOKENS, RecordLimits.CHARACTERS_IN_GAME);
        }
        if (beforeMove) {
            waiting.add(notes);
        } else {
            game.annotate(notes);
        }
    }

    /** Attaches the waiting notes: as the lead-in of the move just played or, if none was, to the move before. */
    private void settleWaitingNotes(boolean moveCame) {
        for (Notes notes : waiting) {
            game.annotate(moveCame ? notes.withLeadIn(notes.comments()).withComments(List.of()) : notes);
        }
        waiting.clear();
        beforeMove = false;
    }

    private void beginVariation(Token token) throws BadRecordException {
        if (!lineHasMove) {
            throw BadRecordException.of(token.line(), "variation.early");
        }
        if (game.variationDepth() == RecordLimits.VARIATION_DEPTH) {
            throw BadRecordException.of(token.line(), "limit.depth", RecordLimits.VARIATION_DEPTH);
        }
        settleWaitingNotes(false);
        game.beginVariation();
        beforeMove = true;
        lineHasMove = false;
    }

    private void endVariation(Token token) throws BadRecordException {
        if (game.variationDepth() == 0) {
            throw BadRecordException.of(token.line(), "variation.stray");
        }
        if (lineHasMove) {
            settleWaitingNotes(false);
        }
        game.endVariation();
        settleWaitingNotes(false);
        lineHasMove = true;
    }
}
