package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.rules.Move;
import org.janggi.engine.spi.RecordFormat;

/** A format made of {@code [Name "value"]} tags, numbered moves and {@code {comments}}, as PGN and GIB are. */
public interface Grammar {
    /** Whether it has PGN's variations, {@code ;} comments, backslashes in tags and closing result. */
    boolean hasPgnPunctuation();

    /** Whether a word has the shape of a move. This tells a game without tags from a title. */
    boolean looksLikeMove(String word);

    /** Whether a word that is no move has no other meaning in the format either. Such words may follow a game. */
    default boolean isProse(String word) {
        return false;
    }

    /** Whether a word is the name of a usual tag. This tells a damaged tag from a title in brackets. */
    default boolean isTagName(String word) {
        return false;
    }

    Game interpret(Transcript transcript) throws BadRecordException;

    /** Splits a text into games and interprets each: all that {@link RecordFormat#read} has to do. */
    default void readAll(Reader text, RecordFormat.Findings findings) throws IOException {
        new GameSplitter(text, this, findings).run();
    }

    /** Plays the move that a word stands for, within the limits on a record's size. */
    static void play(GameBuilder game, Move move, Transcript.Token word) throws BadRecordException {
        PgnReader.play(game, move, word, RecordLimits.MOVES_IN_LINE);
    }
}
