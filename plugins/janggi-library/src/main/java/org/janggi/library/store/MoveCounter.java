package org.janggi.library.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.janggi.engine.rules.Move;

/** Adds up a position's postings. A game counts once for a move, however often it comes back to the position. */
final class MoveCounter implements Postings.Visitor {
    private static final class Count {
        int choWins;
        int draws;
        int hanWins;
        int unfinished;
        int lastEntry = -1;
        /** In a symmetric position a move and its mirror image are one, shown on the wing where it is played more. */
        int mirrorsLead;
    }

    private final GameCatalogue catalogue;
    private final PositionKey key;
    private final Map<Integer, Count> counts = new HashMap<>();
    private final boolean[] games;

    MoveCounter(GameCatalogue catalogue, PositionKey key) {
        this.catalogue = catalogue;
        this.key = key;
        games = new boolean[catalogue.size()];
    }

    @Override
    public void visit(int entry, int move) {
        Result result = catalogue.resultOf(entry);
        if (result == null) {
            return;
        }
        games[entry] = true;
        if (move == IndexedGame.NO_MOVE) {
            return;
        }
        int code = key.symmetric() ? Math.min(move, Move.ofCode(move).mirrored().code()) : move;
        Count count = counts.computeIfAbsent(code, unseen -> new Count());
        if (count.lastEntry != entry) {
            count.lastEntry = entry;
            switch (result) {
                case CHO_WON -> count.choWins++;
                case DRAW -> count.draws++;
                case HAN_WON -> count.hanWins++;
                case UNFINISHED -> count.unfinished++;
            }
            count.mirrorsLead += code == move ? -1 : 1;
        }
    }

    Exploration result() {
        List<Exploration.Continuation> moves = new ArrayList<>();
        counts.forEach((code, count) -> moves.add(new Exploration.Continuation(
                key.orient(count.mirrorsLead > 0 ? Move.ofCode(code).mirrored() : Move.ofCode(code)),
                count.choWins,
                count.draws,
                count.hanWins,
                count.unfinished)));
        moves.sort(Comparator.comparingInt(Exploration.Continuation::games)
                .reversed()
                .thenComparingInt(played -> played.move().code()));
        return new Exploration(moves, catalogue.latestFirst(new Selection(games)));
    }
}
