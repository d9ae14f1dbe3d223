package org.janggi.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Compares legal moves with Debian's fairy-stockfish. */
class PeerTest {
    private static final Path PEER = Path.of("/usr/games/fairy-stockfish");

    @Test
    void listsTheSameMovesOverRandomTournamentGames() throws IOException {
        assumeTrue(Files.isExecutable(PEER) || "true".equals(System.getenv("CI")), "fairy-stockfish is not installed");
        Process peer = new ProcessBuilder(PEER.toString()).start();
        try (Writer commands = peer.outputWriter();
                BufferedReader answers = peer.inputReader()) {
            commands.write("uci\nsetoption name UCI_Variant value janggi\nsetoption name Hash value 1\n");
            List<GameState> running = Games.random(RuleSet.TOURNAMENT, 7, 40).stream()
                    .filter(state -> state.outcome().isEmpty())
                    .toList();
            assertThat(running).hasSizeGreaterThan(2000);
            for (GameState state : running) {
                commands.write("position fen " + state.position().fen() + "\ngo perft 1\n");
                commands.flush();
                assertThat(state.legalMoves().stream()
                                .map(Move::toString)
                                .sorted()
                                .toList())
                        .as(state.position().fen())
                        .isEqualTo(readMoves(answers));
            }
        } finally {
            peer.destroy();
        }
    }

    private static List<String> readMoves(BufferedReader answers) throws IOException {
        List<String> moves = new ArrayList<>();
        for (String line = answers.readLine(); !line.startsWith("Nodes searched"); line = answers.readLine()) {
            if (line.endsWith(": 1")) {
                moves.add(line.substring(0, line.indexOf(':')));
            }
        }
        return moves.stream().sorted().toList();
    }
}
