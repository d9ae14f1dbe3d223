package org.janggi.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.computer.analysis.Uci;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.RuleSet;

/** A UCI program in a match. One that dies or hangs ends the match with an {@link IOException}. */
final class Contestant implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;
    private static final Pattern INFO = Pattern.compile("score (cp|mate) (-?\\d+).* nodes (\\d+).* time (\\d+)");
    private static final Pattern CHOICE = Pattern.compile("multipv (\\d+) score (cp|mate) (-?\\d+).* pv (\\S+)");
    /** Only our own engine says so when a value is out of range. */
    private static final Pattern REFUSAL = Pattern.compile("\\w+ (must be|can be|needs) .*");

    private static final int MATE = 30_000;

    /** @param searchMillis as the program says, where {@code millis} is as we saw it */
    record Answer(String move, int score, long nodes, long searchMillis, long millis) {
        double speed() {
            return (double) nodes / Math.max(1, searchMillis);
        }
    }

    /** One of the best moves, where a program reports several. */
    record Choice(String move, int score) {
        boolean mates() {
            return score > MATE / 2;
        }
    }

    private final Process process;
    private final PrintWriter commands;
    private final BufferedReader answers;

    /** @param options each as {@code Name=value} */
    Contestant(String command, RuleSet rules, List<String> options) throws IOException {
        process = new ProcessBuilder(command.split(" +", -1))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        commands = new PrintWriter(process.outputWriter(UTF_8), true);
        answers = process.inputReader(UTF_8);
        try {
            configure(command, Uci.variant(rules), options);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** A program plays on with its defaults after a refusal, which would measure the wrong thing. */
    private void configure(String command, String variant, List<String> options) throws IOException {
        String declared = ask("uci", "uciok").toLowerCase(Locale.ROOT);
        if (!Pattern.compile(" var " + variant + "\\s").matcher(declared).find()) {
            throw new IOException(command + " does not play " + variant + ".");
        }
        commands.println("setoption name UCI_Variant value " + variant);
        ask("isready", "readyok");
        for (String option : options) {
            String name = option.split("=", -1)[0];
            if (!declared.contains("option name " + name.toLowerCase(Locale.ROOT) + " type ")) {
                throw new IOException(command + " has no option " + name + ".");
            }
            commands.println("setoption name " + option.replaceFirst("=", " value "));
            Matcher refusal = REFUSAL.matcher(ask("isready", "readyok"));
            if (refusal.find()) {
                throw new IOException(command + " refused " + option + ": " + refusal.group());
            }
        }
    }

    void newGame() throws IOException {
        commands.println("ucinewgame");
        ask("isready", "readyok");
    }

    Answer think(GameState state, String limit) throws IOException {
        commands.println(Uci.position(state));
        long started = Clocks.now();
        String said = ask("go " + limit, "bestmove");
        long millis = Clocks.now() - started;
        String move = said.substring(said.lastIndexOf("bestmove")).split("\\s", -1)[1];
        Answer answer = new Answer(move, 0, 0, 0, millis);
        for (Matcher info = INFO.matcher(said); info.find(); ) {
            int score = score(info.group(1), info.group(2));
            answer = new Answer(move, score, Long.parseLong(info.group(3)), Long.parseLong(info.group(4)), millis);
        }
        return answer;
    }

    /** The last word on each of the program's {@code MultiPV} lines, the best first. */
    List<Choice> choices(GameState state, String limit) throws IOException {
        commands.println(Uci.position(state));
        Map<Integer, Choice> choices = new TreeMap<>();
        for (Matcher info = CHOICE.matcher(ask("go " + limit, "bestmove")); info.find(); ) {
            choices.put(Integer.valueOf(info.group(1)), new Choice(info.group(4), score(info.group(2), info.group(3))));
        }
        return List.copyOf(choices.values());
    }

    private static int score(String unit, String number) {
        int value = Integer.parseInt(number);
        return unit.equals("cp") ? value : value > 0 ? MATE - value : -MATE - value;
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private String ask(String command, String lastWord) throws IOException {
        CompletableFuture<Boolean> answered =
                new CompletableFuture<Boolean>().completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS);
        CompletableFuture<Void> watchdog = answered.thenAccept(inTime -> {
            if (!inTime) {
                close();
            }
        });
        commands.println(command);
        StringBuilder said = new StringBuilder();
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            said.append(line).append('\n');
            if (line.startsWith(lastWord)) {
                answered.complete(true);
                watchdog.join();
                return said.toString();
            }
        }
        throw new IOException("A program ended or hung after \"" + command + "\". It had said:\n" + said);
    }
}
