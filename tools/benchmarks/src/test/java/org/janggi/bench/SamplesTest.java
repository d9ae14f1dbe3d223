package org.janggi.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void percentilesAreByNearestRank() {
        Samples samples =
                new Samples(IntStream.range(0, 200).mapToObj(i -> 200.0 - i).toList());
        assertThat(samples.median()).isEqualTo(100);
        assertThat(samples.percentile(99)).isEqualTo(198);
        assertThat(samples.percentile(100)).isEqualTo(200);
    }

    @Test
    void fewSamplesHideNoOutlier() {
        assertThat(new Samples(List.of(9.0, 1.0, 2.0)).percentile(99)).isEqualTo(9);
    }
}
