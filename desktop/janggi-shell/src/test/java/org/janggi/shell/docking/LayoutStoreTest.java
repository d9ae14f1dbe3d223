package org.janggi.shell.docking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.shell.docking.UserActivity.PLAYING;
import static org.janggi.shell.docking.UserActivity.PRACTISING;
import static org.janggi.shell.docking.UserActivity.REVIEWING;

import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openide.util.NbPreferences;

class LayoutStoreTest {
    private static final WindowEntry LESSON = new WindowEntry("Lesson", "exercise", false);
    private static final DefaultLayouts DEFAULTS = new DefaultLayouts(List.of(
            new WindowEntry("History", "history", false),
            new WindowEntry("Series", "series", false),
            new WindowEntry("OldPlugin", "series", false),
            new WindowEntry("Coach", "coach", false),
            new WindowEntry("Analysis", "analysis", false),
            LESSON));

    /** Outside the platform these are kept in memory. */
    private final Preferences preferences =
            NbPreferences.root().node(UUID.randomUUID().toString());

    @Test
    void eachActivityOpensItsOwnWindowsAndNoneSharesHistorysTabsButSeries() {
        LayoutStore store = start();
        assertThat(store.get(UserActivity.CHOOSING).open()).isEmpty();
        assertThat(store.get(PLAYING).open()).containsOnly("History", "Series");
        assertThat(store.get(REVIEWING).open()).containsOnly("History", "Series", "Coach", "Analysis");
        assertThat(store.get(REVIEWING).panes())
                .map(Pane::tabs)
                .contains(List.of("History", "Series"), List.of("Coach", "OldPlugin"), List.of("Analysis"));
    }

    @Test
    void theReviewWindowsOfTheFirstReleaseStayOutOfARunningGame() {
        LayoutStore store = new LayoutStore(
                preferences, DEFAULTS, usual -> usual.withOpen("Coach", true).withOpen("OldPlugin", true));
        assertThat(store.get(PLAYING).open()).containsOnly("History", "Series", "OldPlugin");
        assertThat(store.get(REVIEWING).open()).contains("Coach", "OldPlugin");
    }

    @Test
    void aLessonsWindowOutlastsAResetButNotItsExerciseOrARestart() {
        LayoutStore store = start();
        store.opened(PRACTISING, LESSON);
        store.reset();
        assertThat(store.get(PRACTISING).open()).containsOnly("Lesson");
        assertThat(start().get(PRACTISING).open()).isEmpty();
        store.leave(PRACTISING);
        assertThat(List.of(UserActivity.values()))
                .noneMatch(each -> store.get(each).open().contains("Lesson"));
    }

    @Test
    void randomChangesLoseNoWindowAndComeBackAfterARestart() {
        Random random = new Random(1);
        LayoutStore store = start();
        List<String> ids = List.of("History", "Series", "OldPlugin", "Coach", "Analysis");
        for (int step = 0; step < 2000; step++) {
            Layout layout = store.get(REVIEWING);
            String id = ids.get(random.nextInt(ids.size()));
            String other = ids.get(random.nextInt(ids.size()));
            layout = switch (random.nextInt(6)) {
                case 0 -> layout.tabbedWith(id, other);
                case 1 -> layout.stackedOn(id, other, random.nextBoolean());
                case 2 -> layout.movedTo(id, Edge.values()[random.nextInt(2)], layout.open());
                case 3 -> layout.floated(id, new Rectangle(-step, step, 300, 400));
                case 4 -> layout.docked(id);
                default -> layout.withOpen(id, random.nextBoolean());
            };
            store.put(REVIEWING, layout);
            assertThat(layout.windows()).containsAll(ids).hasSize(ids.size() + 1);
            assertThat(start().get(REVIEWING)).isEqualTo(layout);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "pane\t1\tHistory\tHistory",
                "column\tLEFT\tNaN\npane\t1\tHistory\tHistory",
                "column\tLEFT\t0.2\npane\t1\tHistory\tHistory\tHistory",
                "column\tLEFT\t0.2\npane\t1\tHistory\tHistory\nfloat\tHistory\t1"
            })
    void aDamagedLayoutGivesWayToTheUsualOne(String text) {
        preferences.put("playing", text);
        assertThat(start().get(PLAYING)).isEqualTo(DEFAULTS.of(PLAYING));
    }

    private LayoutStore start() {
        return new LayoutStore(preferences, DEFAULTS, UnaryOperator.identity());
    }
}
