package org.janggi.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Position;
import org.janggi.library.store.Column;
import org.janggi.library.store.Day;
import org.janggi.library.store.Details;
import org.janggi.library.store.Filter;
import org.janggi.library.store.GameEntry;
import org.janggi.library.store.GameStatus;
import org.janggi.library.store.Library;

/** Seeded questions to a library, with no warming up. */
final class SearchTrial {
    private static final int QUESTIONS = 1000;
    private static final int PEER_QUESTIONS = 50;

    private final Random random = new Random(1);
    private final Library library;
    private final List<GameEntry> all;

    private SearchTrial(Library library) {
        this.library = library;
        all = library.catalogue().find(Filter.all(GameStatus.KEPT), Column.DATE, true);
    }

    /** Takes the library's folder. */
    public static void main(String[] args) throws Exception {
        long start = System.nanoTime();
        Library library = new Library(Path.of(args[0]), Path.of(args[0], "none"));
        library.refresh();
        SearchTrial trial = new SearchTrial(library);
        System.out.printf("%,d games, opened in %.1f s%n", trial.all.size(), (System.nanoTime() - start) / 1e9);
        Samples openings = time(QUESTIONS, () -> trial.exploration(4));
        Samples positions = time(QUESTIONS, () -> trial.exploration(Integer.MAX_VALUE));
        Samples filters = time(QUESTIONS, trial::filtering);
        Samples peer = time(PEER_QUESTIONS, trial::plainScan);
        System.out.printf("%-30s %10s %10s %14s%n", "", "median ms", "p99 ms", "median / peer");
        print("Plain scan and sort", peer, peer);
        print("Filter and sort", filters, peer);
        print("Explorer, first four moves", openings, peer);
        print("Explorer, any move", positions, peer);
    }

    private Callable<List<GameEntry>> exploration(int deepest) throws IOException {
        Game game = library.open(pick(all).source(), file -> file::toString, () -> {})
                .game();
        int depth = random.nextInt(Math.min(deepest, game.end().moveCount() + 1));
        Position position = game.nodeAt(Cursor.mainLine(depth)).state().position();
        return () -> library.explore(position).games();
    }

    /** Some of one game's details, so that there is always something to find. */
    private Callable<List<GameEntry>> filtering() {
        Details game = pick(all).details();
        Filter filter = new Filter(
                GameStatus.KEPT,
                beginning(game.cho()),
                sometimes() ? beginning(game.event()) : "",
                sometimes() ? Day.firstIn(game.date()).orElse(null) : null,
                null,
                sometimes() ? game.result() : null,
                sometimes() ? game.choSetup() : null,
                sometimes() ? game.hanSetup() : null);
        Column column = pick(List.of(Column.values()));
        return () -> library.catalogue().find(filter, column, random.nextBoolean());
    }

    private Callable<List<GameEntry>> plainScan() {
        String name = beginning(pick(all).details().cho());
        return () -> all.stream()
                .filter(game -> game.details().cho().contains(name)
                        || game.details().han().contains(name))
                .sorted(Comparator.comparing(game -> game.details().event()))
                .toList();
    }

    private String beginning(String text) {
        return text.substring(0, random.nextInt(text.length() + 1));
    }

    private boolean sometimes() {
        return random.nextInt(4) == 0;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Samples time(int count, Callable<Callable<List<GameEntry>>> questions) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Callable<List<GameEntry>> question = questions.call();
            long start = System.nanoTime();
            if (question.call().isEmpty()) {
                throw new IllegalStateException("A game of the library was not found");
            }
            millis.add((System.nanoTime() - start) / 1e6);
        }
        return new Samples(millis);
    }

    private static void print(String name, Samples samples, Samples peer) {
        System.out.printf(
                "%-30s %10.1f %10.1f %14.2f%n",
                name, samples.median(), samples.percentile(99), samples.median() / peer.median());
    }
}
