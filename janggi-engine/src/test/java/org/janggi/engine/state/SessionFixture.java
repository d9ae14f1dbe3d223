package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.janggi.engine.rules.Games;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Snapshot;

/** A session whose "later" is a queue that the test empties. */
abstract class SessionFixture {
    static final Entrant FIRST = Entrant.person(Participant.oneOfTwo("", "", 1), Setup.HEEH);
    static final Entrant SECOND = Entrant.person(Participant.oneOfTwo("", "", 2), Setup.HEHE);

    final Queue<Runnable> later = new ConcurrentLinkedQueue<>();
    long time;
    final DefaultSession session = new DefaultSession(later::add, () -> time);

    static GamePlan together(RuleSet rules) {
        return GamePlan.of(rules, FIRST, SECOND);
    }

    Snapshot now() {
        return session.snapshot();
    }

    void play(String... moves) {
        for (String move : moves) {
            assertThat(session.play(Games.move(move))).as(move).isEmpty();
        }
    }

    void send(Command... commands) {
        for (Command command : commands) {
            assertThat(now().allows(command)).as(command.name()).isTrue();
            session.send(command);
        }
    }

    String moves() {
        return now().game().end().moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    void runLater() {
        while (!later.isEmpty()) {
            later.remove().run();
        }
    }
}
