package org.janggi.computer.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.computer.review.Games;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;
import org.junit.jupiter.api.Test;

class LiveSearchTest {
    @Test
    void aLateAnswerIsDroppedAndClosingEndsTheEngine() throws InterruptedException {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        LiveSearch thinker = new LiveSearch(() -> new Analyst() {
            @Override
            public Report analyse(
                    GameState state, SearchLimits limits, BooleanSupplier stop, Consumer<Report> progress) {
                heard.add("asked for " + limits.lines());
                while (!stop.getAsBoolean()) {
                    Thread.yield();
                }
                return new Report(1, 1, 1, List.of());
            }

            @Override
            public void close() {
                heard.add("closed");
            }
        });
        GameState state = Games.game("a4b4").end();

        thinker.ask(state, SearchLimits.NONE);
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("asked for 1");
        thinker.ask(state, SearchLimits.NONE.lines(2));
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("asked for 2");
        assertThat(thinker.news()).isEqualTo(LiveSearch.News.NONE);
        thinker.close();
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("closed");
    }
}
