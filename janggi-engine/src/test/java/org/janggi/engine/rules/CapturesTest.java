package org.janggi.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CapturesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a free soldier, 5k3/9/9/p8/9/9/9/9/3K5/R8, a1a7, 2",
        "a guarded soldier, 5k3/9/9/pp7/9/9/9/9/3K5/R8, a1a7, -11",
        "a cannon guards over a screen, c4k3/9/b8/p8/9/9/9/9/3K5/R8, a1a7, -11",
        "but not against a cannon, c4k3/9/b8/p8/9/9/P8/9/3K5/C8, a1a7, 2",
        "a second chariot behind, r4k3/9/9/n8/9/9/9/9/R2K5/R8, a2a7, 5"
    })
    void countsWhatACaptureGains(String title, String pieces, String move, int gain) {
        Board board =
                GameState.start(RuleSet.CAPTURE, Position.ofFen(pieces + " w")).toBoard();
        int code = Move.parse(move).orElseThrow().code();
        assertThat(board.exchangeGains(code, gain)).isTrue();
        assertThat(board.exchangeGains(code, gain + 1)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void theShortCutsAgreeWithMakingEachMove(RuleSet rules) {
        for (GameState state : Games.random(rules, 5, 4)) {
            Board board = state.toBoard();
            int[] captures = new int[Board.MAX_MOVES];
            assertThat(Arrays.copyOf(captures, board.captures(captures, 0)))
                    .containsExactlyInAnyOrder(Arrays.stream(moves(board, board.sideToMove()))
                            .filter(move -> board.codeAt(Board.to(move)) != Board.EMPTY)
                            .toArray());
            Side mover = board.sideToMove();
            for (int move : moves(board, mover)) {
                boolean checks = board.givesCheck(move);
                boolean exposes = board.exposesGeneral(move);
                int gain = gain(board, move);
                assertThat(board.exchangeGains(move, gain) && !board.exchangeGains(move, gain + 1))
                        .isTrue();
                long undo = board.make(move);
                assertThat(checks).isEqualTo(takesGeneral(board, mover)).isEqualTo(board.inCheck());
                assertThat(exposes).isEqualTo(takesGeneral(board, mover.opponent()));
                board.unmake(move, undo);
            }
        }
    }

    private static int gain(Board board, int move) {
        Piece victim = board.pieceAt(Board.to(move));
        int worth = victim == null
                ? 0
                : victim.kind() == PieceKind.GENERAL ? 100 : victim.kind().points();
        long undo = board.make(move);
        int from = board.cheapestAttacker(Board.to(move));
        int answer = from < 0 ? 0 : Math.max(0, gain(board, Board.move(from, Board.to(move))));
        board.unmake(move, undo);
        return worth - answer;
    }

    private static boolean takesGeneral(Board board, Side side) {
        return Arrays.stream(moves(board, side))
                .mapToObj(move -> board.pieceAt(Board.to(move)))
                .anyMatch(piece -> piece != null && piece.kind() == PieceKind.GENERAL);
    }

    private static int[] moves(Board board, Side side) {
        int[] moves = new int[Board.MAX_MOVES];
        return Arrays.copyOf(moves, board.pieceMoves(side, moves, 0));
    }
}
