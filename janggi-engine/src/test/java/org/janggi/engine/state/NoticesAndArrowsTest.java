package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.junit.jupiter.api.Test;

class NoticesAndArrowsTest {
    private final DefaultSession session = new DefaultSession(Runnable::run, () -> 0);

    @Test
    void aPluginsNoticeAndTroubleWithSavingLeaveEachOtherAlone() {
        session.setNotice(Notice.CANNOT_SAVE, "The disk is full.");
        session.tell("The engine failed.");
        assertThat(session.snapshot().notice()).contains("The disk is full. The engine failed.");
        session.setNotice(Notice.CANNOT_SAVE, null);
        assertThat(session.snapshot().notice()).contains("The engine failed.");
        session.send(Command.DISMISS_NOTICE);
        assertThat(session.snapshot().notice()).isEmpty();
    }

    @Test
    void onlyTroubleWithSavingCountsAsThatAndDismissingDoesNotEndIt() {
        session.setNotice(Notice.CANNOT_RESUME, "The plugin is off.");
        session.tell("No font has Hangul.");
        assertThat(session.snapshot().cannotSave()).isFalse();
        session.setNotice(Notice.CANNOT_SAVE, "The disk is full.");
        session.send(Command.DISMISS_NOTICE);
        assertThat(session.snapshot().cannotSave()).isTrue();
        session.setNotice(Notice.CANNOT_SAVE, null);
        assertThat(session.snapshot().cannotSave()).isFalse();
    }

    @Test
    void aSuggestionShowsWithItsStateUntilItsOwnSourceWithdrawsIt() {
        Entrant person = Entrant.person(Participant.named(""), Setup.HEHE);
        Move move = Move.parse("a4a5").orElseThrow();
        Shape arrow = new Shape(move.from(), move.to(), Shape.Tint.BLUE);
        session.start(GamePlan.of(RuleSet.CAPTURE, person, person).withHints(true));
        session.suggest("one", session.snapshot().state(), List.of(arrow));
        session.play(move);
        assertThat(session.snapshot().suggestions()).isEmpty();
        session.send(Command.PREVIOUS);
        session.suggest("other", session.snapshot().state(), List.of());
        assertThat(session.snapshot().suggestions()).containsExactly(arrow);
        session.suggest("one", session.snapshot().state(), List.of());
        assertThat(session.snapshot().suggestions()).isEmpty();
    }
}
