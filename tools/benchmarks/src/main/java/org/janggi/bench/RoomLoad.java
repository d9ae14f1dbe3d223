package org.janggi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rooms",
        description =
                "Move-to-opponent latency with many rooms on janggi-cli serve in a 256 MB heap, beside a bare WebSocket relay."
                        + " The status is 1 if the 99th percentile is 50 ms or more, or over a quarter above that of --baseline.")
final class RoomLoad implements Callable<Integer> {
    private static final String HEAP = "-Xmx256m";
    private static final int TARGET_MILLIS = 50;
    private static final int DISTINCT_GAMES = 100;
    private static final double ALLOWED_RATIO = 1.25;

    private static final String RELAY = "Bare relay";
    private static final String BASELINE = "Baseline, scripts";
    private static final String SCRIPTS = "Serving scripts";
    private static final String PAGES = "Serving pages";

    @Mixin
    Subject subject = new Subject();

    @Option(names = "--baseline", paramLabel = "FOLDER", description = "An earlier release to measure too.")
    @Nullable
    Path baseline;

    @Option(names = "--rooms", converter = Positive.class, description = "Rooms, each with one move a second.")
    int rooms = 1000;

    @Option(names = "--warm-up", description = "Seconds of play before measuring.")
    int warmUp = 10;

    @Option(names = "--seconds", converter = Positive.class, description = "Seconds measured in each round.")
    int seconds = 20;

    @Option(names = "--rounds", converter = Positive.class, description = "How often the servers take turns.")
    int rounds = 3;

    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            description = "Where the server's journal is made, on a real disk.")
    Path data = Path.of("tools/benchmarks/target");

    @Override
    public Integer call() throws IOException, InterruptedException {
        Random random = new Random(1);
        List<List<Move>> games =
                Stream.generate(() -> game(random)).limit(DISTINCT_GAMES).toList();
        String classes = System.getProperty("java.class.path")
                + File.pathSeparator
                + subject.folder.resolve("janggi/modules/org-janggi-rooms.jar");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder relay = new ProcessBuilder(java, HEAP, "-cp", classes, "org.janggi.bench.BareRelay");
        Map<String, List<Samples>> results = new LinkedHashMap<>();
        BiConsumer<String, Samples> note = (name, samples) ->
                results.computeIfAbsent(name, first -> new ArrayList<>()).add(samples);
        note.accept(RELAY, measure(relay, LoadRoom.Kind.RELAYED, games));
        for (int round = 0; round < rounds; round++) {
            if (baseline != null) {
                note.accept(BASELINE, serve(baseline, LoadRoom.Kind.SCRIPTS, games));
            }
            note.accept(SCRIPTS, serve(subject.folder, LoadRoom.Kind.SCRIPTS, games));
            note.accept(PAGES, serve(subject.folder, LoadRoom.Kind.PAGES, games));
        }
        return report(results);
    }

    private int report(Map<String, List<Samples>> results) {
        System.out.printf("%-18s %12s %12s   %s%n", rooms + " rooms", "median, ms", "p99, ms", "p99 of each round");
        results.forEach((name, all) -> System.out.printf(
                "%-18s %12.1f %12.1f  %s%n",
                name,
                typical(all, 50),
                typical(all, 99),
                all.stream().map(one -> " %.1f".formatted(one.percentile(99))).collect(Collectors.joining())));
        double worst = Math.max(
                typical(requireNonNull(results.get(SCRIPTS)), 99), typical(requireNonNull(results.get(PAGES)), 99));
        List<Samples> earlier = results.get(BASELINE);
        double ratio = earlier == null ? 0 : worst / typical(earlier, 99);
        if (earlier != null) {
            System.out.printf("The worse p99 is %.2f times the baseline's.%n", ratio);
        }
        return worst < TARGET_MILLIS && ratio <= ALLOWED_RATIO ? 0 : 1;
    }

    /** The median over the rounds, since one slow sync of the disk decides a round's 99th percentile. */
    private static double typical(List<Samples> rounds, int percent) {
        return new Samples(rounds.stream().map(one -> one.percentile(percent)).toList()).median();
    }

    private Samples serve(Path app, LoadRoom.Kind kind, List<List<Move>> games)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(data, "rooms");
        ProcessBuilder serve = Subject.cli(
                app,
                HEAP,
                "serve",
                "--port=0",
                "--data=" + folder,
                "--max-rooms-per-address=" + rooms,
                "--max-connections-per-address=" + 2 * rooms);
        Samples samples = measure(serve, kind, games);
        Files.delete(folder.resolve("rooms.journal"));
        return samples;
    }

    private Samples measure(ProcessBuilder program, LoadRoom.Kind kind, List<List<Move>> games)
            throws IOException, InterruptedException {
        Process process = program.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try {
            String address = requireNonNull(process.inputReader(UTF_8).readLine(), "The server did not start")
                    .replace("listening on ", "");
            HttpClient http = HttpClient.newBuilder().executor(Runnable::run).build();
            List<LoadRoom> all = IntStream.range(0, rooms)
                    .mapToObj(i -> new LoadRoom(http, URI.create(address + "/" + i), kind))
                    .toList();
            // Otherwise the clients' first collection, of some 100 ms, would count against the server.
            System.gc();
            return play(all, games);
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    /** Latency counts from when a move was due, so a server that holds up the next move pays for that too. */
    private Samples play(List<LoadRoom> all, List<List<Move>> games) {
        List<CompletableFuture<Double>> latencies = new ArrayList<>();
        long start = System.nanoTime();
        for (int turn = 0; turn < (warmUp + seconds) * rooms; turn++) {
            long due = start + TimeUnit.SECONDS.toNanos(turn) / rooms;
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            int room = turn % rooms;
            int second = turn / rooms;
            latencies.add(all.get(room)
                    .play(second + 1, games.get(room % games.size()).get(second))
                    .thenApply(seen -> (System.nanoTime() - due) / 1e6));
        }
        return new Samples(latencies.stream()
                .skip((long) warmUp * rooms)
                .map(CompletableFuture::join)
                .toList());
    }

    /** Random moves that neither end the game nor bring an automatic pass. */
    private List<Move> game(Random random) {
        GameState state = GameState.start(RuleSet.CAPTURE, Position.start());
        while (state.moveCount() < warmUp + seconds) {
            List<Move> moves = state.legalMoves();
            GameState next = state.play(moves.get(random.nextInt(moves.size())));
            state = next.outcome().isEmpty() && !next.inBikjang() && !next.passesAutomatically() ? next : state;
        }
        return state.moves();
    }
}
