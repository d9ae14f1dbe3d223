package org.janggi.tactics.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.solver.MateResult.Mate;

/**
 * Finds the shortest mate with every move that reaches it, or proves that there is none within a length. It works on the
 * caller's thread, and keeps its proofs, so further questions about the same problem are quick.
 *
 * <p>Where check is not enforced, a mate is a check that no move answers, and taking the general counts as a mate in one.
 */
public final class MateSolver {
    /** The greatest length that can be searched. */
    public static final int LONGEST = 30;

    private final boolean checksOnly;
    private final BooleanSupplier stop;
    private final IntConsumer progress;
    private final ProofTable table = new ProofTable();

    /**
     * @param checksOnly whether each move of the side that mates must give check
     * @param stop is asked every millisecond or so
     * @param progress hears of each length as its search begins
     */
    public MateSolver(boolean checksOnly, BooleanSupplier stop, IntConsumer progress) {
        this.checksOnly = checksOnly;
        this.stop = stop;
        this.progress = progress;
    }

    public static MateSolver byChecks() {
        return new MateSolver(true, () -> false, length -> {});
    }

    public static MateSolver byAnyMoves() {
        return new MateSolver(false, () -> false, length -> {});
    }

    /**
     * The mate by the side to move.
     *
     * @param positions the most to search for the mate, and again for its other first moves. A second covers some millions
     */
    public MateResult solve(GameState state, int longest, long positions) {
        return search(state, true, longest, positions);
    }

    /**
     * The mate against the side to move, whose first moves are then the defences that last longest. If that side is
     * mated already, the length is 0.
     */
    public MateResult solveAgainst(GameState state, int longest, long positions) {
        return search(state, false, longest, positions);
    }

    /**
     * Whether a line is proved: no other move mates as soon, and no defence lasts longer. Only the move that mates may
     * have rivals. A line through a bikjang is refused, since it would not hold under other rules.
     */
    public boolean isOnlyMate(GameState start, List<Move> line, long positions) {
        GameState state = start;
        for (int index = 0; index < line.size(); index++) {
            int left = (line.size() - index + 1) / 2;
            if (index % 2 == 0
                    && !(solve(state, left, positions) instanceof Mate mate
                            && mate.length() == left
                            && mate.firstMoves().contains(line.get(index))
                            && (mate.firstMoves().size() == 1 || left == 1))) {
                return false;
            }
            state = state.play(line.get(index));
            if (state.inBikjang()) {
                return false;
            }
        }
        return true;
    }

    private MateResult search(GameState state, boolean attacking, int longest, long positions) {
        if (longest < 0 || longest > LONGEST) {
            throw new IllegalArgumentException("No mate of length " + longest + " can be searched");
        }
        if (Arrays.stream(Side.values()).anyMatch(side -> state.position().general(side) == null)) {
            return new MateResult.None(longest);
        }
        if (state.isInCheck(state.sideToMove().opponent())) {
            return attacking && longest > 0 ? takingTheGeneral(state, longest) : new MateResult.None(longest);
        }
        // Earlier passes would end the game under the rules that stand in for those that do not enforce check.
        Board board =
                (state.rules().enforcesCheck() ? state : GameState.start(state.rules(), state.position())).toBoard();
        RuleSet rules = ProofSearch.enforcingCheck(state.rules());
        List<Move> all = movesOf(board, rules);
        if (!attacking && all.isEmpty() && state.inCheck() && !state.inBikjang()) {
            return new Mate(0, List.of(), List.of());
        }
        List<Move> moves = all.stream()
                .filter(move -> state.refusal(move).isEmpty() && (!attacking || mayAttack(board, move)))
                .toList();
        if (moves.isEmpty()) {
            return new MateResult.None(longest);
        }
        ProofSearch search = new ProofSearch(board, state.rules(), checksOnly, table, longest, stop);
        search.limitTo(positions);
        int ruledOut = 0;
        try {
            while (ruledOut < longest) {
                int length = ruledOut + 1;
                progress.accept(length);
                int bound = attacking ? attackBound(search, moves, length) : defenceBound(search, moves, length);
                if (bound <= length) {
                    // The mate is proved. To tell the longest defences takes no deeper search than those before.
                    search.limitTo(attacking ? positions : Long.MAX_VALUE);
                    List<Move> best = select(moves, isBest(search, attacking, length));
                    search.limitTo(Long.MAX_VALUE);
                    return new Mate(length, best, line(search, board, rules, best.get(0), attacking, length));
                }
                ruledOut = bound - 1;
            }
            return new MateResult.None(longest);
        } catch (ProofSearch.Stopped stopped) {
            return new MateResult.Unknown(ruledOut);
        }
    }

    private static int attackBound(ProofSearch search, List<Move> moves, int length) {
        int least = ProofTable.NEVER;
        for (int i = 0; i < moves.size() && least > length; i++) {
            least = Math.min(least, search.afterAttack(moves.get(i).code(), length));
        }
        return least;
    }

    private static int defenceBound(ProofSearch search, List<Move> moves, int length) {
        int most = 0;
        for (int i = 0; i < moves.size() && most <= length; i++) {
            most = Math.max(most, search.afterDefence(moves.get(i).code(), length));
        }
        return most;
    }

    /** Tells the best moves of a position whose shortest mate is known to have this length. */
    private static IntPredicate isBest(ProofSearch search, boolean attacking, int length) {
        return attacking
                ? move -> search.afterAttack(move, length) <= length
                : move -> search.afterDefence(move, length - 1) >= length;
    }

    /** Plays the mate out on the search's board. */
    private List<Move> line(ProofSearch search, Board board, RuleSet rules, Move first, boolean attacks, int length) {
        List<Move> line = new ArrayList<>(List.of(first));
        board.make(first.code());
        // The attacker moves when an odd number of moves is left.
        for (int left = 2 * length - (attacks ? 2 : 1); left > 0; left--) {
            boolean attacking = left % 2 == 1;
            IntPredicate best = isBest(search, attacking, (left + 1) / 2);
            Move next = movesOf(board, rules).stream()
                    .filter(move -> !attacking || mayAttack(board, move))
                    // A check is the likeliest to mate, and the quickest to try.
                    .sorted(Comparator.comparing(move -> attacking ? !board.givesCheck(move.code()) : move.isPass()))
                    .filter(move -> best.test(move.code()))
                    .findFirst()
                    .orElseThrow();
            line.add(next);
            board.make(next.code());
        }
        return line;
    }

    private boolean mayAttack(Board board, Move move) {
        return !move.isPass() && (!checksOnly || board.givesCheck(move.code()));
    }

    private static MateResult takingTheGeneral(GameState state, int longest) {
        Side victim = state.sideToMove().opponent();
        List<Move> captures = state.legalMoves().stream()
                .filter(move -> move.to().equals(state.position().general(victim)))
                .sorted(Comparator.comparing(Move::toString))
                .toList();
        return captures.isEmpty() ? new MateResult.None(longest) : new Mate(1, captures, captures.subList(0, 1));
    }

    private static List<Move> select(List<Move> moves, IntPredicate test) {
        return moves.stream().filter(move -> test.test(move.code())).toList();
    }

    private static List<Move> movesOf(Board board, RuleSet rules) {
        int[] codes = new int[Board.MAX_MOVES];
        return Arrays.stream(codes, 0, board.legalMoves(rules, codes, 0))
                .mapToObj(Move::ofCode)
                .sorted(Comparator.comparing(Move::toString))
                .toList();
    }
}
