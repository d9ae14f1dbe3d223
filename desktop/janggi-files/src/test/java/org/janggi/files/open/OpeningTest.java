package org.janggi.files.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.InvalidPositionException;
import org.janggi.engine.rules.Position;
import org.junit.jupiter.api.Test;

class OpeningTest {
    @Test
    void aFenIsToldFromARecord() {
        String fen = Position.start().fen();

        assertThat(PastedPosition.in(" " + fen + "\r\n").map(Game::startPosition))
                .hasValue(Position.start());
        assertThat(PastedPosition.in("[FEN \"" + fen + "\"]\n\n1. a4a5 *")).isEmpty();
        assertThat(PastedPosition.in("1. a4a5 1/2-1/2")).isEmpty();
        assertThatThrownBy(() -> PastedPosition.in(fen.replace("4k4", "9")))
                .isInstanceOf(InvalidPositionException.class);
    }

    @Test
    void anArgumentIsAPathFromTheCallersFolderOrAUri() {
        Path folder = Path.of("caller").toAbsolutePath();
        Path file = folder.resolve("a b.gib");

        assertThat(FileArguments.resolve(folder, "a b.gib")).isEqualTo(file);
        assertThat(FileArguments.resolve(Path.of("other"), file.toUri().toString()))
                .isEqualTo(file);
    }
}
