package org.janggi.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.game.Notes;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Board;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "games",
        description = "Writes seeded random games as PGN, with varied players, events, dates and results.")
final class RandomGames implements Callable<Integer> {
    private static final int PLAYERS = 2_000;
    private static final int EVENTS = 300;
    private static final int DAYS = 15_000;
    /** One game in so many has comments. */
    private static final int ANNOTATED = 5;

    private static final int COMMENTS = 4;
    private static final int WORDS = 5_000;

    /** Real games share their openings, so the first moves come from a few. */
    private static final int OPENING_MOVES = 8;

    private static final int OPENING_CHOICES = 3;

    @Parameters(index = "0", paramLabel = "N", description = "The number of games.")
    int count;

    @Parameters(index = "1", paramLabel = "FILE", description = "The file to write.")
    Path file = Path.of("games.pgn");

    @Option(names = "--seed", description = "The same seed gives the same games.")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        write(file, count, seed);
        return 0;
    }

    /** Games of 40 to 160 moves under {@code modern}, unless they end sooner. A larger set begins with the smaller. */
    static void write(Path file, int count, long seed) throws IOException {
        Random random = new Random(seed);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < count; i++) {
                Game game = game(random);
                out.write(Pgn.write(i % ANNOTATED == 0 ? annotated(game, random) : game));
                out.write('\n');
            }
        }
    }

    private static Game game(Random random) {
        List<Setup> setups = List.of(Setup.values());
        GameBuilder game = new GameBuilder(RuleSet.MODERN, Position.start(pick(random, setups), pick(random, setups)));
        int length = 40 + random.nextInt(121);
        int[] moves = new int[Board.MAX_MOVES];
        while (game.state().moveCount() < length && game.state().outcome().isEmpty()) {
            GameState state = game.state();
            int choices = state.toBoard().legalMoves(state.rules(), moves, 0);
            boolean opening = state.moveCount() < OPENING_MOVES;
            int choice =
                    opening ? random.nextInt(OPENING_CHOICES) * choices / OPENING_CHOICES : random.nextInt(choices);
            Move move = Move.ofCode(moves[choice]);
            game.play(state.refusal(move).isEmpty() ? move : pick(random, state.legalMoves()));
        }
        return game.build()
                .withTags(details(random))
                .withOutcome(game.state().outcome().orElseGet(() -> outcome(random)));
    }

    static String word(Random random) {
        return "낱말" + random.nextInt(WORDS);
    }

    private static Game annotated(Game game, Random random) {
        Game noted = game;
        for (int i = 0; i < COMMENTS; i++) {
            String comment = Stream.generate(() -> word(random)).limit(8).collect(Collectors.joining(" "));
            noted = noted.withNotes(
                    Cursor.mainLine(1 + random.nextInt(game.end().moveCount())),
                    Notes.NONE.withComments(List.of(comment)));
        }
        return noted;
    }

    private static Map<String, String> details(Random random) {
        LocalDate day = LocalDate.of(1985, 1, 1).plusDays(random.nextInt(DAYS));
        Map<String, String> details = new LinkedHashMap<>();
        details.put(Tags.EVENT, "Event " + random.nextInt(EVENTS));
        details.put(Tags.DATE, random.nextInt(10) == 0 ? "미상" : day.toString());
        details.put(Tags.ROUND, Integer.toString(1 + random.nextInt(9)));
        details.put(Tags.CHO, player(random));
        details.put(Tags.HAN, player(random));
        return details;
    }

    private static String player(Random random) {
        int number = random.nextInt(PLAYERS);
        return (number % 2 == 0 ? "기사 " : "Player ") + number;
    }

    private static Outcome outcome(Random random) {
        return random.nextInt(10) == 0
                ? Outcome.draw(Ending.AGREED)
                : Outcome.win(
                        pick(random, List.of(Side.values())), pick(random, List.of(Ending.RESIGNED, Ending.TIME)));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
