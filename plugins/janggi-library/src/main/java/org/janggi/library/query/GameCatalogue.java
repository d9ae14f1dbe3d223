package org.janggi.library.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.formation.Formation;
import org.janggi.tactics.formation.Opening;
import org.jspecify.annotations.Nullable;

/** Every game's details at one moment, arranged for filtering and sorting. Immutable. */
public final class GameCatalogue {
    public static final GameCatalogue EMPTY = new GameCatalogue(new Edition(0, 0), List.of());

    private static final int RESULTS = SideResult.values().length;

    /** @param build tells one index from the next that is built in its place */
    public record Edition(long build, long version) {}

    /** A name that can be chosen, and the number of its games. */
    public record Suggestion(String name, int games) {}

    final Facet<Day> dates;
    final Facet<PlayerName> players;
    final Facet<String> events;
    final Facet<SideResult> results;
    final Facet<Setup> setups;
    final Facet<Formation> formations;
    final Facet<Opening> openings;
    final Facet<Condition.Local.Seating> seatings;
    private final Facet<Integer> lengths;
    private final Edition edition;
    private final List<GameEntry> entries;
    private final List<GameEntry> reviewed;
    private final Map<GameStatus, Selection> byStatus = new EnumMap<>(GameStatus.class);
    private final int[] latestFirst;
    private final int[] earliestFirst;

    private GameCatalogue(Edition edition, List<GameEntry> entries) {
        this.edition = edition;
        this.entries = entries;
        for (GameStatus status : GameStatus.values()) {
            byStatus.put(status, Selection.of(entries, entry -> entry.status() == status));
        }
        reviewed = entries.stream()
                .filter(entry -> !entry.details().reviews().isEmpty())
                .toList();
        dates = Facet.of(entries, Details::date, Day::firstIn);
        players = Facet.bySide(entries, Details::player, PlayerName::of);
        events = Facet.of(entries, Details::event, SearchText::ifKnown);
        results = Facet.bySide(entries, (game, side) -> SideResult.of(game.outcome(), side), Optional::of);
        setups = Facet.bySide(entries, Details::setup, setup -> setup);
        formations = Facet.bySide(
                entries,
                (game, side) -> game.opening() == null ? null : game.opening().formation(side),
                Optional::of);
        openings = Facet.of(entries, Details::opening, Optional::of);
        seatings = Facet.bySide(entries, GameCatalogue::seating, Optional::of);
        lengths = Facet.of(entries, Details::moves, Optional::of);
        Facet<String> times = Facet.of(entries, Details::here, here -> Optional.of(here.time()));
        int[] ids = IntStream.range(0, entries.size()).toArray();
        int[] reversed = IntStream.of(ids).map(id -> ids.length - 1 - id).toArray();
        latestFirst = dates.sort(Side.CHO, times.sort(Side.CHO, reversed, true), true);
        earliestFirst = dates.sort(Side.CHO, times.sort(Side.CHO, ids, false), false);
    }

    public GameCatalogue with(Edition next, List<GameEntry> changed) {
        List<GameEntry> all = new ArrayList<>(entries);
        for (GameEntry entry :
                changed.stream().sorted(Comparator.comparingInt(GameEntry::id)).toList()) {
            if (entry.id() == all.size()) {
                all.add(entry);
            } else {
                all.set(entry.id(), entry);
            }
        }
        return new GameCatalogue(next, all);
    }

    public Edition edition() {
        return edition;
    }

    /** The number of ids. */
    public int size() {
        return entries.size();
    }

    /** Whether a game from an earlier catalogue has been deleted since. */
    public boolean isDeleted(GameEntry game) {
        return having(GameStatus.DELETED).contains(game.id())
                && entries.get(game.id()).source().equals(game.source());
    }

    /** The highest id that an imported game has had, or 0. */
    public long lastImportedId() {
        return entries.stream()
                .mapToLong(entry -> entry.source() instanceof GameSource.Imported row ? row.id() : 0)
                .max()
                .orElse(0);
    }

    public int count(GameStatus status) {
        return having(status).count();
    }

    public Selection select(GameStatus status, List<Condition> conditions) {
        return select(status, conditions, Side.CHO).or(select(status, conditions, Side.HAN));
    }

    /** Games that are equal in the column come the latest first. */
    public List<GameEntry> list(Selection games, Column column, boolean descending) {
        int[] found = games.inOrderOf(column == Column.DATE && !descending ? earliestFirst : latestFirst);
        return new EntryList(
                entries,
                switch (column) {
                    case DATE -> found;
                    case CHO -> players.sort(Side.CHO, found, descending);
                    case HAN -> players.sort(Side.HAN, found, descending);
                    case RESULT -> results.sort(Side.CHO, found, descending);
                    case OPENING -> openings.sort(Side.CHO, found, descending);
                    case EVENT -> events.sort(Side.CHO, found, descending);
                    case CHO_SETUP -> setups.sort(Side.CHO, found, descending);
                    case HAN_SETUP -> setups.sort(Side.HAN, found, descending);
                    case MOVES -> lengths.sort(Side.CHO, found, descending);
                });
    }

    /** The names that contain a text: the very same first, then those with the most games. */
    public List<Suggestion> suggest(String part, int most) {
        String folded = SearchText.fold(part);
        int[] counts = new int[players.values().size() + 1];
        int[] chos = players.ranks(Side.CHO);
        int[] hans = players.ranks(Side.HAN);
        for (int id : having(GameStatus.KEPT).ids()) {
            counts[chos[id]]++;
            counts[hans[id]] += chos[id] == hans[id] ? 0 : 1;
        }
        IntFunction<String> text = rank -> players.values().get(rank).searchText();
        return IntStream.range(0, players.values().size())
                .filter(rank -> counts[rank] > 0 && text.apply(rank).contains(folded))
                .boxed()
                .sorted(Comparator.comparingInt(
                        rank -> text.apply(rank).equals(folded) ? Integer.MIN_VALUE : -counts[rank]))
                .limit(most)
                .map(rank -> new Suggestion(players.values().get(rank).recorded(), counts[rank]))
                .toList();
    }

    public SideResult resultForCho(int id) {
        return results.values().get(results.ranks(Side.CHO)[id]);
    }

    /** Cho's results in each opening of some games. */
    public Map<Opening, ResultCounts> resultsByOpening(Selection games) {
        return resultsBy(openings, false, Map.of(Side.CHO, games.ids()));
    }

    Selection select(GameStatus status, List<Condition> conditions, Side side) {
        Selection games = having(status);
        for (Condition condition : conditions) {
            games = games.and(condition.select(this, side));
        }
        return games;
    }

    /**
     * Adds up results for each value of a column, in the column's order.
     *
     * @param ofOpponent whether the other side's value counts
     * @param games the games to count for each side
     */
    <T extends Comparable<? super T>> Map<T, ResultCounts> resultsBy(
            Facet<T> column, boolean ofOpponent, Map<Side, int[]> games) {
        int[] counts = new int[RESULTS * (column.values().size() + 1)];
        int[] places = results.values().stream().mapToInt(SideResult::ordinal).toArray();
        games.forEach((side, ids) -> {
            int[] ranks = column.ranks(ofOpponent ? side.opponent() : side);
            int[] ended = results.ranks(side);
            for (int id : ids) {
                counts[RESULTS * ranks[id] + places[ended[id]]]++;
            }
        });
        Map<T, ResultCounts> found = new LinkedHashMap<>();
        for (int rank = 0; rank < column.values().size(); rank++) {
            ResultCounts ofRank = ResultCounts.at(counts, RESULTS * rank);
            if (ofRank.games() > 0) {
                found.put(column.values().get(rank), ofRank);
            }
        }
        return found;
    }

    List<GameEntry> reviewedEntries() {
        return reviewed;
    }

    Selection reviewed(Side side, Predicate<SideReview> test) {
        boolean[] chosen = new boolean[size()];
        reviewed.forEach(entry ->
                chosen[entry.id()] = entry.details().review(side).filter(test).isPresent());
        return new Selection(chosen);
    }

    private Selection having(GameStatus status) {
        return Objects.requireNonNull(byStatus.get(status));
    }

    private static Condition.Local.@Nullable Seating seating(Details game, Side side) {
        PlayedHere here = game.here();
        if (here == null || here.seat() == side.opponent()) {
            return null;
        }
        return here.seat() == null ? Condition.Local.Seating.SHARED : Condition.Local.Seating.ALONE;
    }
}
