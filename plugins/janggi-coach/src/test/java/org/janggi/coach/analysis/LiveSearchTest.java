package org.janggi.coach.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.janggi.coach.review.Games;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Analyser.Searcher;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;
import org.junit.jupiter.api.Test;

class LiveSearchTest {
    @Test
    void aSearchThatIsCutShortEndsOnItsLastWholeDepth() throws InterruptedException {
        Report whole = new Report(9, 100, 1, List.of());
        try (LiveSearch search = new LiveSearch(Games.analyser(() -> new Searcher() {
            @Override
            public Report search(Analyser.Request limits, BooleanSupplier stop, Consumer<Report> progress) {
                progress.accept(whole);
                return new Report(9, 150, 2, List.of());
            }

            @Override
            public void close() {}
        }))) {
            search.ask(Games.SHALLOW.request(Games.game("a4b4").end(), 2, List.of()));
            while (!search.progress().finished()) {
                Thread.sleep(1);
            }

            assertThat(search.progress().report()).isEqualTo(whole);
        }
    }

    @Test
    void aLateAnswerIsDroppedAndClosingEndsTheEngine() throws InterruptedException {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        LiveSearch thinker = new LiveSearch(Games.analyser(() -> new Searcher() {
            @Override
            public Report search(Analyser.Request limits, BooleanSupplier stop, Consumer<Report> progress) {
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
        }));
        GameState state = Games.game("a4b4").end();

        thinker.ask(Games.SHALLOW.request(state, 1, List.of()));
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("asked for 1");
        thinker.ask(Games.SHALLOW.request(state, 2, List.of()));
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("asked for 2");
        assertThat(thinker.progress()).isEqualTo(LiveSearch.Progress.NONE);
        thinker.close();
        assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("closed");
    }
}
