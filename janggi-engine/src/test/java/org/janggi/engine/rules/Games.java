package org.janggi.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** States for tests: written out, or from seeded random play. */
public final class Games {
    private Games() {}

    public static Move move(String text) {
        return Move.parse(text).orElseThrow();
    }

    public static GameState after(RuleSet rules, String fen, String moves) {
        GameState state = GameState.start(rules, fen.equals("startpos") ? Position.start() : Position.ofFen(fen));
        for (String word : moves.split(" ")) {
            state = word.isEmpty() ? state : state.play(move(word));
        }
        return state;
    }

    /** Every state of some random games, in order. */
    public static List<GameState> random(RuleSet rules, long seed, int games) {
        Random random = new Random(seed);
        List<GameState> states = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Setup[] setups = Setup.values();
            GameState state =
                    GameState.start(rules, Position.start(setups[random.nextInt(4)], setups[random.nextInt(4)]));
            states.add(state);
            while (state.outcome().isEmpty() && state.moveCount() < 250) {
                List<Move> moves = state.legalMoves();
                state = state.play(moves.get(random.nextInt(moves.size())));
                states.add(state);
            }
        }
        return states;
    }
}
