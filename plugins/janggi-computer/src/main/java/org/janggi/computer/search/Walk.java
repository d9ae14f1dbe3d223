package org.janggi.computer.search;

import org.janggi.computer.eval.Evaluator;
import org.janggi.computer.eval.Network;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.RuleSet;

/**
 * A search's way through the tree: the board, the line that led to it, and what the rules say there. Check is enforced
 * under every rule set, since leaving a general to be taken loses as surely as mate.
 */
final class Walk {
    static final int MAX_PLY = 128;
    /** In place of a score, where the rules decide nothing. */
    static final int OPEN = Integer.MIN_VALUE;

    /** How far back a repetition is looked for. */
    private static final int PAST = 200;
    /** Over so many last moves before a limit, the evaluation gives way to what the limit will decide. */
    private static final int FADING_MOVES = 40;

    private static final int COUNT_IN_SIGHT = 1500;
    private static final long REPEATED_KEY = 0x9E3779B97F4A7C15L;

    final Board board;
    final RuleSet rules;
    final Evaluator evaluator;
    int ply;
    /** Only keeps the JIT from dropping {@link Transpositions#touch}. */
    long touched;

    private final Transpositions table;

    // These three begin with the game's own past, so that the root is at PAST.
    private final long[] hashes = new long[PAST + MAX_PLY + 1];
    private final boolean[] checks = new boolean[PAST + MAX_PLY + 1];
    private final int[] reversible = new int[PAST + MAX_PLY + 1];

    private final long[] keys = new long[MAX_PLY + 1];
    private final int[] moves = new int[MAX_PLY + 1];
    private final int[] arrivals = new int[MAX_PLY + 1];
    private final long[] undos = new long[MAX_PLY + 1];

    Walk(GameState root, Evaluator evaluator, Transpositions table) {
        this.table = table;
        this.evaluator = evaluator;
        board = root.toBoard();
        rules = root.rules();
        evaluator.reset(board, rules);
        reversible[PAST] = Math.min(PAST, Math.min(root.moveCount(), board.quietMoves()));
        GameState state = root;
        for (int back = 0; state != null && back <= reversible[PAST]; back++) {
            hashes[PAST - back] = state.position().hash();
            checks[PAST - back] = state.inCheck();
            state = state.previous();
        }
    }

    void make(int move) {
        boolean captures = isCapture(move);

        moves[ply] = move;
        undos[ply] = board.make(move);
        touched = table.touch(board.hash());
        evaluator.push(move);
        arrivals[++ply] = Network.at(board.codeAt(Board.to(move)), Board.to(move));
        hashes[PAST + ply] = board.hash();
        keys[ply] = board.hash();
        checks[PAST + ply] = board.inCheck();
        reversible[PAST + ply] = captures ? 0 : reversible[PAST + ply - 1] + 1;
    }

    /** A pass that the rules may not allow, and across which nothing repeats. */
    void skip() {
        make(board.pass());
        reversible[PAST + ply] = 0;
    }

    void unmake() {
        ply--;
        board.unmake(moves[ply], undos[ply]);
        evaluator.pop(moves[ply]);
    }

    /** The position's key in the table. One that has stood before gets another, since fewer repetitions are left. */
    long key() {
        return keys[ply];
    }

    boolean inCheck() {
        return checks[PAST + ply];
    }

    boolean followsPass() {
        return ply > 0 && isPass(moves[ply - 1]);
    }

    /** The piece and point of the move so many plies ago. At the root it is Cho's general on a1, where it never stands. */
    int arrival(int pliesAgo) {
        return arrivals[Math.max(0, ply + 1 - pliesAgo)];
    }

    static boolean isPass(int move) {
        return Board.from(move) == Board.to(move);
    }

    boolean isCapture(int move) {
        return !isPass(move) && board.codeAt(Board.to(move)) != Board.EMPTY;
    }

    /** Whether the side to move must break a bikjang, or else take the {@link #settlement}. */
    boolean inBikjang() {
        return rules.bikjang() != RuleSet.Bikjang.NO_EFFECT && board.generalsFace();
    }

    boolean allows(int move, boolean bikjang) {
        return isPass(move) || (!board.exposesGeneral(move) && !(bikjang && board.generalsFaceAfter(move)));
    }

    /** Whoever is behind on points never passes by choice: the other would pass too, and win. */
    boolean mayPass() {
        return rules.passing() != RuleSet.Passing.NEVER && !inCheck() && settlement() >= 0;
    }

    /** Whether a pass is legal, but lets the other side win on points. Only that may still avoid a mate. */
    boolean passConcedes() {
        return settlement() < 0 && !inCheck() && !inBikjang();
    }

    /** The score if the game ended here with nobody mated: a count, or a draw. */
    int settlement() {
        return rules.countsPoints() ? Integer.signum(evaluator.lead(board.sideToMove())) * (Score.WIN - ply) : 0;
    }

    int withoutMoves() {
        return inCheck() || rules.passing() == RuleSet.Passing.NEVER ? ply - Score.MATE : settlement();
    }

    /** The score if a limit or a repetition decides here, else {@link #OPEN}. */
    int verdict() {
        if (board.movesToLimit(rules) <= 0) {
            return board.legalMoves(rules, new int[Board.MAX_MOVES], 0) == 0 ? withoutMoves() : settlement();
        }
        int now = PAST + ply;
        if (rules.countsPoints() && ply >= 2 && reversible[now] >= 2 && hashes[now - 2] == hashes[now]) {
            // Only two passes bring a position back so soon.
            return settlement();
        }
        boolean seen = false;
        for (int back = 2; back <= reversible[now]; back += 2) {
            if (hashes[now - back] == hashes[now]) {
                // Within the search once is enough: whoever chose this would choose it again.
                int score = seen || back < ply ? repetition(now - back, seen) : OPEN;
                if (score != OPEN) {
                    return score;
                }
                keys[ply] = hashes[now] ^ (seen || back < ply ? REPEATED_KEY : 0);
                seen = true;
            }
        }
        return OPEN;
    }

    int fade(int evaluation) {
        int left = board.movesToLimit(rules);
        return left >= FADING_MOVES
                ? evaluation
                : (evaluation * left + Integer.signum(settlement()) * COUNT_IN_SIGHT * (FADING_MOVES - left))
                        / FADING_MOVES;
    }

    /**
     * A forbidden move and a perpetual check rank with mates. Ranked with the count, they would be a way out of every
     * mate for a side that can check.
     *
     * @param third whether this is the third time, and not only the second
     */
    private int repetition(int first, boolean third) {
        return switch (rules.repetition()) {
            case PLAYS_ON -> 0;
            // A second round of checks is legal, and puts off a mate.
            case ILLEGAL -> lastMoveMayRepeat() || (!third && inCheck()) ? OPEN : Score.MATE - ply;
            case ENDS -> {
                boolean checked = alwaysInCheck(PAST + ply, first);
                int win = Score.MATE - ply - (third ? 0 : PAST + ply - first);
                yield checked == alwaysInCheck(PAST + ply - 1, first) ? settlement() : checked ? win : -win;
            }
        };
    }

    private boolean lastMoveMayRepeat() {
        Piece piece = board.pieceAt(Board.to(moves[ply - 1]));
        return checks[PAST + ply - 1] || piece == null || piece.kind().staysInPalace();
    }

    private boolean alwaysInCheck(int last, int first) {
        for (int at = last; at > first; at -= 2) {
            if (!checks[at]) {
                return false;
            }
        }
        return true;
    }
}
