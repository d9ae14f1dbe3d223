package org.janggi.cli;

import java.io.InputStream;
import java.io.PrintStream;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.spi.CliCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "perft",
        description = "Count the move sequences of a given length. Repetition and limits do not apply.")
final class PerftCommand implements CliCommand {
    private static final int MAX_DEPTH = 64;

    @Parameters(paramLabel = "DEPTH", description = "The number of moves, 0 to " + MAX_DEPTH + ".")
    int depth;

    @Option(
            names = "--rules",
            paramLabel = "R",
            description = "capture (the default), checkmate, tournament, points or modern.")
    RuleSet rules = RuleSet.DEFAULT;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position to start from (default: startpos).")
    String fen = Referee.STARTPOS;

    @Override
    public int run(InputStream in, PrintStream out, PrintStream err) {
        if (depth < 0 || depth > MAX_DEPTH) {
            err.println("janggi-cli perft: DEPTH must be from 0 to " + MAX_DEPTH + ", not " + depth);
            return BAD_USAGE;
        }
        Board board = GameState.start(rules, Referee.parsePosition(fen)).toBoard();
        out.print((depth == 0 ? 1 : count(board, new int[depth * Board.MAX_MOVES], 0, depth)) + "\n");
        return DONE;
    }

    private long count(Board board, int[] moves, int start, int remaining) {
        int end = board.legalMoves(rules, moves, start);
        if (remaining == 1) {
            return (long) end - start;
        }
        long leaves = 0;
        for (int i = start; i < end; i++) {
            long undo = board.make(moves[i]);
            leaves += count(board, moves, end, remaining - 1);
            board.unmake(moves[i], undo);
        }
        return leaves;
    }
}
