package org.janggi.library.games;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A view's questions to the library. Only the latest is answered. */
public final class LatestQuery {
    private final AtomicInteger latest = new AtomicInteger();

    public <T> void ask(LibraryService.Work<T> question, Consumer<T> onAnswer, Consumer<String> onFailure) {
        int number = latest.incrementAndGet();
        LibraryService.get()
                .read(
                        library -> {
                            if (number != latest.get()) {
                                throw new CancellationException();
                            }
                            return question.run(library);
                        },
                        answer -> {
                            if (number == latest.get()) {
                                onAnswer.accept(answer);
                            }
                        },
                        onFailure);
    }
}
