package org.janggi.bench;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.janggi.driver.App;
import org.janggi.driver.BoardDriver;
import org.janggi.driver.By;
import org.janggi.driver.Launch;
import org.janggi.driver.UiNode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review-waits",
        description = "Times in the window the first moment of a record's review, and the story after a game played"
                + " here. The status is 1 if the first takes more than 2 s, or the second more than 1 s.")
final class ReviewWaits implements Callable<Integer> {
    private static final double MOST_TO_MOMENT = 2;
    private static final double MOST_TO_STORY = 1;

    /** The start of a real game, from the setups that the app offers first. */
    private static final String GAME = "i4h4 b10c8 h1g3 b8e8 h3e3 a7b7 b1c3 h10g8 b3d3 e7f7 f1f2 g10e7 c4c5 c7c6 d3a3"
            + " c10a7 c5c6 e7g4 h4g4 c8e7 i1i5 a10c10 i5c5 i7h7 a1b1 c10c6 c5c6 e7c6 b1b7 i10i3";

    @Mixin
    Subject subject = new Subject();

    @Parameters(paramLabel = "FILE", description = "A record with one game of about 100 moves, and no review.")
    Path record = Path.of("");

    @Option(
            names = "--pace",
            converter = Positive.class,
            description = "Milliseconds for each move of the game played.")
    int pace = 2000;

    @Override
    public Integer call() throws InterruptedException {
        double moment = toFirstMoment();
        System.out.printf("a record's first moment: %.2f s%n", moment);
        double story = toStoryAfterPlay();
        System.out.printf("the story after a game played here: %.2f s%n", story);
        return moment <= MOST_TO_MOMENT && story <= MOST_TO_STORY ? 0 : 1;
    }

    private double toFirstMoment() {
        try (App app = Launch.janggi(subject.folder)
                .args(record.toAbsolutePath().toString())
                .start()) {
            app.awaitSteady(BoardDriver.BOARD);
            app.press("menu 7");
            return secondsFromClick(app, By.name("coach.start"), By.name("coach.moment"));
        }
    }

    private double toStoryAfterPlay() throws InterruptedException {
        try (App app = subject.startGame()) {
            for (String move : GAME.split(" ", -1)) {
                app.type(move + "\n");
                Thread.sleep(pace);
            }
            UiNode resign = app.awaitSteady(By.text("Resign").in(By.name("toolbar")));
            app.mouse().click(resign.centre());
            app.mouse().click(resign.centre());
            return secondsFromClick(app, By.name("result.review"), By.name("coach.story"));
        }
    }

    /** It includes the time to read the window, so it errs on the slow side. */
    private static double secondsFromClick(App app, By button, By result) {
        UiNode steady = app.awaitSteady(button);
        long start = System.nanoTime();
        app.mouse().click(steady.centre());
        app.await(result);
        return (System.nanoTime() - start) / 1e9;
    }
}
