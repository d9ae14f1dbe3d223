package org.janggi.learn.practice;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.PlayedGames;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Study;
import org.janggi.learn.progress.Learner;
import org.janggi.learn.progress.Learners;
import org.janggi.learn.puzzle.GameFaults;
import org.janggi.learn.puzzle.ReviewedGames;
import org.jspecify.annotations.Nullable;

/** Hands the mistakes of reviewed games to their learners, as reviews appear. Event thread only. */
record FaultCollector(Learners learners, PlayedGames played, Executor background, Executor eventThread) {
    /** Takes in the reviews so far, and each later one. */
    void start(Session session) {
        ReviewedGames reviewed = new ReviewedGames(played);
        collect(reviewed::files);
        played.watch(file -> eventThread.execute(() -> collect(() -> List.of(file))));
        AtomicReference<@Nullable Game> seen = new AtomicReference<>();
        session.watch(snapshot -> snapshot.study()
                .map(Study::saved)
                .filter(game -> !game.equals(seen.getAndSet(game)))
                .ifPresent(this::collectByName));
    }

    private void collect(Supplier<List<Path>> files) {
        List<Learner> all = learners.all();
        Learner current = learners.current();
        background.execute(() -> new ReviewedGames(played)
                .findNew(files.get(), all, current)
                .forEach((number, reviews) -> eventThread.execute(() -> learners.change(number, reviews::addTo))));
    }

    /** A game from a file or the library is a learner's only if it bears their name. */
    private void collectByName(Game game) {
        List<Learner> all = learners.all();
        background.execute(() -> GameFaults.of(game, all, Optional.empty())
                .forEach((number, faults) ->
                        eventThread.execute(() -> learners.change(number, learner -> learner.withFaults(faults)))));
    }
}
