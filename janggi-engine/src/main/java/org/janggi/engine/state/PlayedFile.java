package org.janggi.engine.state;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.janggi.engine.session.Origin;
import org.openide.util.NbBundle;

/** A game played here, by the name of its file in {@code games/}. No player's words go into that name. */
public record PlayedFile(String name) implements Origin {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-(\\d\\d)(\\d\\d)(\\d\\d)-");

    public static PlayedFile startedAt(LocalDateTime time) {
        String unique = UUID.randomUUID().toString().substring(0, 8);
        return new PlayedFile(
                DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).format(time) + "-" + unique + ".pgn");
    }

    /** When the game began, as its name tells. */
    Optional<String> timeOfDay() {
        Matcher time = TIME.matcher(name);
        return time.lookingAt()
                ? Optional.of(time.group(1) + ":" + time.group(2) + ":" + time.group(3))
                : Optional.empty();
    }

    @Override
    public String title() {
        return NbBundle.getMessage(PlayedFile.class, "playedHere");
    }

    @Override
    public boolean savesItself() {
        return true;
    }
}
