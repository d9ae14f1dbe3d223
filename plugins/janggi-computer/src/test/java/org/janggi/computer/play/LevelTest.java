package org.janggi.computer.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LevelTest {
    @Test
    void inKoreanTheRecordedNameStaysAndOnlyItsDisplayChanges() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.KOREA);
        try {
            assertThat(new Level(3).playerName(Optional.empty())).isEqualTo("Computer, level 3");
            assertThat(Level.translate("Computer, level 3")).contains("컴퓨터 3단계");
            assertThat(Level.translate("computer, level 3")).contains("컴퓨터 3단계");
            assertThat(Level.translate("Rook, level 9")).contains("Rook 9단계");
            assertThat(Level.translate("Ann")).isEmpty();
        } finally {
            Locale.setDefault(before);
        }
    }
}
