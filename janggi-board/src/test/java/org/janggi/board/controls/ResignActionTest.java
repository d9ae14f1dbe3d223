package org.janggi.board.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.janggi.board.TestSessions;
import org.janggi.engine.game.Shape;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.junit.jupiter.api.Test;

class ResignActionTest {
    private final Session session = TestSessions.playing("a4a5");
    private final Snapshot asked = session.snapshot();

    @Test
    void theQuestionOutlastsAnEnginesArrowAndANotice() {
        Shape arrow = new Shape(TestSessions.point("a7"), TestSessions.point("a6"), Shape.Tint.BLUE);
        session.allowHints(true);
        session.suggest("analysis", asked.state(), List.of(arrow));
        session.tell("A notice.");

        assertThat(session.snapshot().suggestions()).containsExactly(arrow);
        assertThat(ResignAction.withdraws(asked, session.snapshot())).isFalse();
    }

    @Test
    void aMoveWithdrawsIt() {
        TestSessions.play(session, "a7a6");

        assertThat(ResignAction.withdraws(asked, session.snapshot())).isTrue();
    }

    @Test
    void lookingBackWithdrawsIt() {
        session.send(Command.PREVIOUS);

        assertThat(ResignAction.withdraws(asked, session.snapshot())).isTrue();
    }
}
