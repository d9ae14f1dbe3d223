package org.janggi.files.open;

import java.util.Optional;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;

/** Tells a FEN from a record. */
final class PastedPosition {
    private static final int LONGEST = 300;
    /** Loose enough that a FEN with a mistake is refused as a FEN, with its cause. */
    private static final Pattern RANKS = Pattern.compile("\\w+(/\\w*){4,}(\\h.*)?");

    private PastedPosition() {}

    /** @throws InvalidPositionException if the text is meant as a FEN, and is not a valid one */
    static Optional<Game> in(String text) {
        String line = text.strip();
        return line.length() <= LONGEST && RANKS.matcher(line).matches()
                ? Optional.of(Game.start(RuleSet.DEFAULT, Position.ofFen(line)))
                : Optional.empty();
    }
}
