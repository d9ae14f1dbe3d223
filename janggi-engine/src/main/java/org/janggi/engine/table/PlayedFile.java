package org.janggi.engine.table;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;
import org.janggi.engine.session.Origin;
import org.openide.util.NbBundle;

/** A game played here, by the name of its file in {@code games/}. No player's words go into that name. */
public record PlayedFile(String name) implements Origin {

    public static PlayedFile startedAt(LocalDateTime time) {
        String unique = UUID.randomUUID().toString().substring(0, 8);
        return new PlayedFile(
                DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).format(time) + "-" + unique + ".pgn");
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
