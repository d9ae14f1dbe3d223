package org.janggi.lab;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "selfplay",
        description =
                "Play the engine against itself under tournament, on one thread, and store the games with their scores.")
final class SelfPlay implements Callable<Integer> {
    /** A game is given up once one side has been this far ahead for some moves. */
    private static final int HOPELESS = 1800;

    private static final int HOPELESS_MOVES = 6;

    @Option(names = "--network", description = "Without it, the engine knows only the pieces' points.")
    @Nullable
    Path network;

    @Option(names = "--output", required = true)
    Path output = Path.of("");

    @Option(names = "--positions", description = "How many to play.")
    long positions = 1_000_000;

    @Option(names = "--nodes", description = "The most for a move, which usually takes a third.")
    long nodes = 3000;

    @Option(names = "--seed")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        Engine engine = new Engine(new Network(Train.weightsOf(network, 1)), 1, 1);
        SplittableRandom random = new SplittableRandom(seed);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(output)))) {
            for (long played = 0; played < positions; ) {
                GameState opening = Openings.play(
                        engine, RuleSet.TOURNAMENT, 6 + random.nextInt(10), 60 + random.nextInt(120), random);
                PlayedGame game = play(engine, GameState.start(RuleSet.TOURNAMENT, opening.position()));
                game.write(out);
                played += game.plies().size();
            }
        }
        return 0;
    }

    private PlayedGame play(Engine engine, GameState start) {
        List<PlayedGame.Ply> plies = new ArrayList<>();
        GameState state = start;
        int streak = 0;
        while (state.outcome().isEmpty() && Math.abs(streak) < HOPELESS_MOVES) {
            Line line = engine.analyse(state, SearchLimits.NONE.nodes(nodes).withThrift())
                    .lines()
                    .get(0);
            int chos = state.sideToMove() == Side.CHO
                    ? line.score().value()
                    : -line.score().value();
            streak = Math.abs(chos) < HOPELESS || chos * streak < 0 ? 0 : streak + Integer.signum(chos);
            plies.add(new PlayedGame.Ply(line.move().code(), line.score().value()));
            state = state.play(line.move());
        }
        boolean choWon =
                state.outcome().map(outcome -> outcome.winner() == Side.CHO).orElse(streak > 0);
        return new PlayedGame(start.position().fen(), choWon, plies);
    }
}
