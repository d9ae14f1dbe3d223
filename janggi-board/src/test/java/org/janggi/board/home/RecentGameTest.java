package org.janggi.board.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.janggi.board.TestSessions;
import org.janggi.engine.game.Tags;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.junit.jupiter.api.Test;

class RecentGameTest {
    private static final Path FILE = Path.of("2026-03-01-140259-0a1b2c3d.pgn");

    @Test
    void aTileNamesThePlayersTheEndingAndTheTime() {
        Session session = TestSessions.playing("a4a5");
        session.send(Command.RESIGN);
        RecentGame recent = new RecentGame(FILE, session.snapshot().game().withTags(Map.of(Tags.CHO, "Ann")));
        assertThat(recent.verdict()).isEqualTo("Cho wins");
        assertThat(recent.details(LocalDate.of(2026, 3, 1))).isEqualTo("Ann – Han\nResigned\n1 move\nToday 14:02");
        assertThat(recent.details(LocalDate.of(2026, 3, 2))).endsWith("Yesterday 14:02");
        assertThat(recent.details(LocalDate.of(2026, 3, 3))).endsWith("2026");
    }

    @Test
    void aFileThatTheAppDidNotNameHasNoTime() {
        assertThat(RecentGame.startOf(Path.of("notes.pgn"))).isEmpty();
        assertThat(RecentGame.startOf(Path.of("2026-13-01-140259-0a1b2c3d.pgn")))
                .isEmpty();
    }
}
