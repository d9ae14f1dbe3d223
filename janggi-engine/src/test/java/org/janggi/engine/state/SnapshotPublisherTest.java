package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.janggi.engine.session.Subscription;
import org.junit.jupiter.api.Test;

class SnapshotPublisherTest {
    private final List<String> heard = new ArrayList<>();
    private final SnapshotPublisher publisher = new SnapshotPublisher(state -> heard.add("players " + name(state)));

    private static SessionState state(String name) {
        return SessionState.EMPTY.withNotices(NoticesAndArrows.NONE.withNotice(Notice.TOLD, name));
    }

    private static String name(SessionState state) {
        return state.notice().orElseThrow();
    }

    @Test
    void aStatePublishedByAWatcherWaitsUntilAllHaveHeardTheOneBefore() {
        publisher.subscribe(
                state -> {
                    if (name(state).equals("1")) {
                        publisher.publish(state("2"));
                    }
                },
                state("0"));
        publisher.subscribe(state -> heard.add(name(state)), state("0"));

        publisher.publish(state("1"));

        assertThat(heard).containsExactly("0", "1", "players 1", "2", "players 2");
    }

    @Test
    void anErrorInOneWatcherStopsNeitherTheOthersNorLaterStates() {
        publisher.subscribe(
                state -> {
                    if (name(state).equals("1")) {
                        throw new StackOverflowError("thrown by the test");
                    }
                },
                state("0"));
        Subscription other = publisher.subscribe(state -> heard.add(name(state)), state("0"));

        publisher.publish(state("1"));
        other.cancel();
        publisher.publish(state("2"));

        assertThat(heard).containsExactly("0", "1", "players 1", "players 2");
    }
}
