package org.janggi.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SprtTest {
    private static final int MATCHES = 300;

    private final Sprt test = new Sprt(50);
    private final Random random = new Random(1);

    @Test
    void aFewWinsDecideNothing() {
        assertThat(test.judge(List.of(1.0, 1.0, 1.0))).isEqualTo(Sprt.Verdict.OPEN);
    }

    @Test
    void itIsWrongAboutOneTimeInTwenty() {
        assertThat(passes(0.5)).isBetween(1L, MATCHES / 12L);
        assertThat(MATCHES - passes(0.5715)).isBetween(1L, MATCHES / 12L);
    }

    private long passes(double chance) {
        return IntStream.range(0, MATCHES)
                .filter(match -> play(chance) == Sprt.Verdict.STRONGER)
                .count();
    }

    private Sprt.Verdict play(double chance) {
        List<Double> pairs = new ArrayList<>();
        while (test.judge(pairs) == Sprt.Verdict.OPEN) {
            pairs.add(random.doubles(2).filter(game -> game < chance).count() / 2.0);
        }
        return test.judge(pairs);
    }
}
