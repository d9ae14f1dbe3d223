package org.janggi.engine.records;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.spi.RecordFormat;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle;

/** The app's own PGN, which holds the whole of a {@link Game}. It needs no plugin, so games are always saved. */
public final class Pgn {
    /** How one program writes its moves. */
    @FunctionalInterface
    public interface Dialect {
        /** The moves that a word can mean: none if it is no move here, several if it does not say which piece. */
        List<Move> meanings(GameState state, String word);
    }

    private Pgn() {}

    /** The game, ending in a line feed. One without an outcome has the result {@code *}. */
    public static String write(Game game) {
        return new PgnWriter().write(game);
    }

    /**
     * Reads exactly one game, as {@link #write} gives it.
     *
     * @throws IOException with the cause, if the text is cut short or damaged
     */
    public static Game read(String text) throws IOException {
        OnlyGame only = new OnlyGame();
        OwnGrammar.WHOLE_GAMES.readAll(new StringReader(text), only);
        if (only.fault != null) {
            throw new IOException(only.fault);
        }
        if (only.game == null) {
            throw new IOException(NbBundle.getMessage(Pgn.class, "own.none"));
        }
        if (only.count > 1 || !isBlank(text.substring(0, only.start) + text.substring(only.end))) {
            throw new IOException(NbBundle.getMessage(Pgn.class, "own.more"));
        }
        return only.game;
    }

    /** Reads every game of a text whose moves are as {@link #write} gives them. A game need not end in a result. */
    public static void readAll(Reader text, RecordFormat.Findings findings) throws IOException {
        OwnGrammar.ANY_GAMES.readAll(text, findings);
    }

    /** Reads a game whose moves are in any dialect. */
    public static Game read(Transcript transcript, Dialect dialect) throws BadRecordException {
        return new PgnReader(transcript, dialect, RecordLimits.MOVES_IN_LINE).read();
    }

    private static boolean isBlank(String text) {
        return text.replace("\uFEFF", "").isBlank();
    }

    private static final class OnlyGame implements RecordFormat.Findings {
        @Nullable
        Game game;

        @Nullable
        String fault;

        int count;
        int start;
        int end;

        @Override
        public void game(Game found, long from, long to) {
            game = found;
            count++;
            start = Math.toIntExact(from);
            end = Math.toIntExact(to);
        }

        @Override
        public void fault(int line, String cause) {
            if (fault == null) {
                fault = NbBundle.getMessage(Pgn.class, "own.fault", line, cause);
            }
        }
    }
}
