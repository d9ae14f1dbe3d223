package org.example.position;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.GameBuilder;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.spi.RecordFormat;
import org.openide.util.lookup.ServiceProvider;

/** One game a line, as an engine is told it: {@code position startpos moves a4a5 a7a6}. */
@ServiceProvider(service = RecordFormat.class)
public final class PositionFormat implements RecordFormat {
    private static final Pattern SIGN = Pattern.compile("(?m)^position (startpos|fen)");
    private static final Pattern GAME = Pattern.compile("position (?:startpos|fen (.+?))(?: moves (.+))?");
    private static final int LONGEST_LINE = 50_000;

    @Override
    public String id() {
        return "uci";
    }

    @Override
    public String name() {
        return "UCI";
    }

    @Override
    public List<Charset> charsets() {
        return List.of(StandardCharsets.UTF_8);
    }

    @Override
    public int signsIn(String opening) {
        return (int) SIGN.matcher(opening).results().count();
    }

    @Override
    public void read(Reader text, Findings findings) throws IOException {
        StringBuilder line = new StringBuilder();
        long offset = 0;
        int number = 1;
        for (int letter = 0; letter >= 0; offset++) {
            letter = text.read();
            if (letter < 0 || letter == '\n') {
                report(line.toString(), number++, offset - line.length(), findings);
                line.setLength(0);
            } else if (line.length() <= LONGEST_LINE) {
                line.append((char) letter);
            }
        }
    }

    @Override
    public String write(Game game) {
        String moves = game.end().moves().stream().map(Move::toString).collect(Collectors.joining(" "));
        return "position fen " + game.startPosition().fen() + (moves.isEmpty() ? "" : " moves " + moves) + "\n";
    }

    @Override
    public List<String> losses(Game game) {
        return List.of("everything but the start and the main line");
    }

    private static void report(String line, int number, long start, Findings findings) {
        if (line.length() > LONGEST_LINE) {
            findings.fault(number, "The line is too long.");
        } else if (!line.isBlank()) {
            try {
                findings.game(
                        parse(line.strip()), start, start + line.stripTrailing().length());
            } catch (IllegalArgumentException e) {
                findings.fault(number, e.getMessage());
            }
        }
    }

    private static Game parse(String line) {
        Matcher parts = GAME.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException("This is not a position command.");
        }
        Position start = parts.group(1) == null ? Position.start() : Position.ofFen(parts.group(1));
        GameBuilder game = new GameBuilder(RuleSet.DEFAULT, start);
        for (String word :
                parts.group(2) == null ? new String[0] : parts.group(2).split(" +")) {
            Move move = Move.parse(word).orElseThrow(() -> new IllegalArgumentException(word + " is not a move."));
            if (game.play(move).isPresent()) {
                throw new IllegalArgumentException(word + " cannot be played.");
            }
        }
        return game.build();
    }
}
