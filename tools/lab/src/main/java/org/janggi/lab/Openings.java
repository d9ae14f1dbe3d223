package org.janggi.lab;

import java.util.List;
import java.util.SplittableRandom;
import org.janggi.computer.analysis.Limits;
import org.janggi.computer.analysis.Report;
import org.janggi.computer.analysis.Strength;
import org.janggi.computer.search.Engine;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;

/** Seeded openings: random setups, then a few careless but plausible moves. */
final class Openings {
    private Openings() {}

    /** @param blur see {@link Strength} */
    static GameState play(Engine engine, RuleSet rules, int moves, int blur, SplittableRandom random) {
        List<Setup> setups = List.of(Setup.values());
        Strength careless = new Strength(1, Long.MAX_VALUE, Integer.MAX_VALUE, blur);
        GameState state = GameState.start(
                rules,
                Position.start(setups.get(random.nextInt(setups.size())), setups.get(random.nextInt(setups.size()))));
        while (state.moveCount() < moves && state.outcome().isEmpty()) {
            state = state.play(careless.choose(think(engine, state, careless.narrow(Limits.NONE)), random)
                    .move());
        }
        return state;
    }

    static Report think(Engine engine, GameState state, Limits limits) {
        return engine.analyse(state, limits, () -> false, report -> {});
    }
}
