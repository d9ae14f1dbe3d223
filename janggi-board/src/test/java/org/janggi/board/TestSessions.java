package org.janggi.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Session;
import org.janggi.engine.state.DefaultSession;

/** Sessions to test with. */
public final class TestSessions {
    private record Named(String title) implements Origin {}

    private TestSessions() {}

    public static Session playing(String moves) {
        Session session = new DefaultSession();
        Entrant person = Entrant.person(Participant.named(""), Setup.HEHE);
        session.start(GamePlan.of(RuleSet.CAPTURE, person, person));
        play(session, moves);
        return session;
    }

    /** At the start of an opened game. */
    public static Session reviewing(String moves) {
        Session session = new DefaultSession();
        session.open(new Named("a file"), playing(moves).snapshot().game());
        return session;
    }

    public static void play(Session session, String moves) {
        for (String move : moves.split(" ", -1)) {
            assertThat(session.play(Move.parse(move).orElseThrow())).as(move).isEmpty();
        }
    }

    public static Point point(String name) {
        return Point.parse(name).orElseThrow();
    }
}
