package org.janggi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "perft",
        description = "Whole-process time of janggi-cli perft under tournament, beside Fairy-Stockfish."
                + " The status is 1 if their counts differ.")
final class Perft implements Callable<Integer> {
    private static final Pattern COUNT = Pattern.compile("^(?:Nodes searched: )?(\\d+)$", Pattern.MULTILINE);

    private record Run(long count, double seconds) {}

    @Mixin
    Subject subject = new Subject();

    @Option(names = "--depth", description = "The length of the move sequences.")
    int depth = 5;

    @Option(names = "--runs", description = "Runs of each program, in turns; the median counts.")
    int runs = 5;

    @Option(names = "--peer", paramLabel = "FILE", description = "Fairy-Stockfish's program.")
    Path peer = Path.of("/usr/games/fairy-stockfish");

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (runs < 1 || depth < 1 || !Files.isExecutable(peer)) {
            System.err.println("--runs and --depth must be at least 1, and " + peer + " must be a program.");
            return 2;
        }
        String cli = subject.folder.resolve("bin/janggi-cli").toString();
        String script = "setoption name UCI_Variant value janggi\nposition startpos\ngo perft " + depth + "\nquit\n";
        List<Run> ours = new ArrayList<>();
        List<Run> theirs = new ArrayList<>();
        for (int i = 0; i < runs; i++) {
            ours.add(run("", cli, "perft", Integer.toString(depth), "--rules", "tournament"));
            theirs.add(run(script, peer.toString()));
        }
        System.out.printf("%-24s %14s %10s %12s%n", "perft " + depth, "count", "median s", "time / peer");
        print("Fairy-Stockfish", theirs, theirs);
        print("janggi-cli", ours, theirs);
        return ours.get(0).count() == theirs.get(0).count() ? 0 : 1;
    }

    private static Run run(String input, String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        Matcher count = COUNT.matcher(output);
        if (status != 0 || !count.find()) {
            throw new IOException(command[0] + " gave no count. It ended with status " + status + " after:\n" + output);
        }
        return new Run(Long.parseLong(count.group(1)), seconds);
    }

    private static void print(String name, List<Run> runs, List<Run> peer) {
        System.out.printf(
                "%-24s %,14d %10.2f %12.2f%n", name, runs.get(0).count(), median(runs), median(runs) / median(peer));
    }

    private static double median(List<Run> runs) {
        return new Samples(runs.stream().map(Run::seconds).toList()).median();
    }
}
