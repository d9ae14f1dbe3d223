package org.janggi.engine.records;

import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Token;
import org.janggi.engine.text.Algebraic;

/** PGN as the app writes it. */
enum OwnGrammar implements Grammar {
    ANY_GAMES,
    /** The app ends each game with a result, so a game without one has been cut short. */
    WHOLE_GAMES;

    @Override
    public boolean hasPgnPunctuation() {
        return true;
    }

    @Override
    public boolean looksLikeMove(String word) {
        return false;
    }

    @Override
    public Game interpret(Transcript transcript) throws BadRecordException {
        // A game played here must open again, even if it is longer than a record may be.
        int longestLine = this == WHOLE_GAMES ? RecordLimits.MOVES_IN_GAME : RecordLimits.MOVES_IN_LINE;
        Game game = new PgnReader(transcript, (state, word) -> Algebraic.meanings(state, word, 1), longestLine).read();
        List<Token> tokens = transcript.tokens();
        if (this == WHOLE_GAMES && tokens.stream().noneMatch(token -> token.kind() == Kind.RESULT)) {
            int line = tokens.isEmpty()
                    ? transcript.line()
                    : tokens.get(tokens.size() - 1).line();
            throw BadRecordException.of(line, "own.cut");
        }
        return game;
    }
}
