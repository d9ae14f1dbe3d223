package org.janggi.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
    @Test
    void afterABreakItGoesOnToTheSameGames(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("1.games");
        byte[] whole = play(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertThat(play(file)).isEqualTo(whole);
    }

    @Test
    void aDamagedGameIsNamed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("1.games");
        byte[] bytes = play(file);
        bytes[20] ^= 1;
        Files.write(file, bytes);
        assertThatIOException()
                .isThrownBy(() -> GameFile.read(file, game -> {}))
                .withMessageContainingAll("byte 4 of " + file, "checksum");
    }

    private static byte[] play(Path file) throws IOException {
        assertThat(Lab.run("selfplay", "--output", file.toString(), "--positions", "700", "--nodes", "300"))
                .isZero();
        return Files.readAllBytes(file);
    }
}
