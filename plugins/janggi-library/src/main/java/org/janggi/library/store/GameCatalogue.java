package org.janggi.library.store;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Every game's details at one moment, arranged for filtering and sorting. Immutable. */
public final class GameCatalogue {
    public static final GameCatalogue EMPTY = new GameCatalogue(new Edition(0, 0), List.of());

    /** @param build tells one index from the next that is built in its place */
    record Edition(long build, long version) {}

    final Edition edition;
    private final List<GameEntry> entries;
    private final Map<GameStatus, Selection> byStatus = new EnumMap<>(GameStatus.class);
    private final Result[] resultsById;
    private final Selection kept;
    private final Facet<Day> dates;
    private final Facet<String> chos;
    private final Facet<String> hans;
    private final Facet<String> events;
    private final Facet<Result> results;
    private final Facet<Setup> choSetups;
    private final Facet<Setup> hanSetups;
    private final Facet<Integer> lengths;
    private final int[] latestFirst;

    private GameCatalogue(Edition edition, List<GameEntry> entries) {
        this.edition = edition;
        this.entries = entries;
        for (GameStatus status : GameStatus.values()) {
            byStatus.put(status, Selection.of(entries, entry -> entry.status() == status));
        }
        kept = on(GameStatus.KEPT);
        resultsById = entries.stream().map(entry -> entry.details().result()).toArray(Result[]::new);
        dates = new Facet<>(entries, Details::date, Day::firstIn);
        chos = new Facet<>(entries, Details::cho, GameCatalogue::name);
        hans = new Facet<>(entries, Details::han, GameCatalogue::name);
        events = new Facet<>(entries, Details::event, GameCatalogue::name);
        results = new Facet<>(entries, Details::result, Optional::of);
        choSetups = new Facet<>(entries, details -> Optional.ofNullable(details.choSetup()), setup -> setup);
        hanSetups = new Facet<>(entries, details -> Optional.ofNullable(details.hanSetup()), setup -> setup);
        lengths = new Facet<>(entries, Details::moves, Optional::of);
        int last = entries.size() - 1;
        latestFirst =
                dates.sort(IntStream.rangeClosed(0, last).map(id -> last - id).toArray(), true);
    }

    GameCatalogue with(Edition next, List<GameEntry> changed) {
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

    public int count(GameStatus status) {
        return on(status).count();
    }

    /** Games that are equal in the column come the latest first. */
    public List<GameEntry> find(Filter filter, Column column, boolean descending) {
        int[] found = select(filter).inOrderOf(latestFirst);
        return new EntryList(entries, facet(column).sort(found, descending));
    }

    List<GameEntry> latestFirst(Selection games) {
        return new EntryList(entries, games.inOrderOf(latestFirst));
    }

    /** The number of ids. */
    int size() {
        return entries.size();
    }

    /** Null unless the game is in the library. The index may know games that came after this catalogue. */
    @Nullable
    Result resultOf(int id) {
        return id < resultsById.length && kept.contains(id) ? resultsById[id] : null;
    }

    private Selection on(GameStatus status) {
        return Objects.requireNonNull(byStatus.get(status));
    }

    private Selection select(Filter filter) {
        Selection games = on(filter.status());
        if (!filter.player().isBlank()) {
            Predicate<String> fits = containing(filter.player());
            Predicate<String> named = fits.or(name -> fits.test(fold(Words.playerName(name))));
            games = games.and(chos.where(named).or(hans.where(named)));
        }
        if (!filter.event().isBlank()) {
            games = games.and(events.where(containing(filter.event())));
        }
        Day from = filter.from();
        Day until = filter.until();
        if (from != null || until != null) {
            games = games.and(dates.where(day -> (from == null || day.latest().compareTo(from) >= 0)
                    && (until == null || day.compareTo(until.latest()) <= 0)));
        }
        games = narrow(games, results, filter.result());
        games = narrow(games, choSetups, filter.choSetup());
        return narrow(games, hanSetups, filter.hanSetup());
    }

    private static <T extends Comparable<T>> Selection narrow(Selection games, Facet<T> facet, @Nullable T wanted) {
        return wanted == null ? games : games.and(facet.where(wanted::equals));
    }

    private Facet<?> facet(Column column) {
        return switch (column) {
            case DATE -> dates;
            case CHO -> chos;
            case HAN -> hans;
            case RESULT -> results;
            case EVENT -> events;
            case CHO_SETUP -> choSetups;
            case HAN_SETUP -> hanSetups;
            case MOVES -> lengths;
        };
    }

    private static Predicate<String> containing(String words) {
        String part = fold(words);
        return name -> name.contains(part);
    }

    private static Optional<String> name(String text) {
        return text.isEmpty() || text.equals("?") ? Optional.empty() : Optional.of(fold(text));
    }

    private static String fold(String text) {
        return Normalizer.normalize(text.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
