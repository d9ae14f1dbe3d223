package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.engine.rules.Games.move;

import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Stage;
import org.janggi.engine.spi.Player;
import org.janggi.engine.spi.Seat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The extension point, with a player that the test moves by hand as Han. */
class PlayerTest extends SessionFixture implements Player {
    private Seat seat;
    private boolean left;

    @Override
    public void follow(Seat next) {
        seat = next;
    }

    @Override
    public void leave() {
        left = true;
    }

    @BeforeEach
    void startAndOpen() {
        session.start(GamePlan.of(RuleSet.CAPTURE, FIRST, new Entrant(Participant.named("Plugin"), Setup.HEHE, this)));
        play("a4a5");
    }

    @Test
    void onlyThePlayerMovesItsSide() {
        assertThat(session.play(move("a7b7"))).contains(Refusal.OPPONENTS_TURN);

        seat.play(move("a7a8"));
        seat.play(move("i7i6"));
        seat.play(move("a7b7"));
        runLater();

        assertThat(moves()).isEqualTo("a4a5 i7i6");
    }

    @Test
    void aLateAnswerIsDroppedEvenIfThePositionReturns() {
        Seat stale = seat;
        send(Command.UNDO);
        play("a4a5");
        stale.play(move("a7b7"));
        runLater();

        assertThat(moves()).isEqualTo("a4a5");
    }

    @Test
    void undoGoesBackToThePersonsOwnTurn() {
        seat.play(move("a7b7"));
        runLater();
        send(Command.UNDO);

        assertThat(moves()).isEmpty();
    }

    @Test
    void aMoveThatArrivesLeavesSomeoneLookingBackWhereTheyAre() {
        send(Command.FIRST);
        seat.play(move("a7b7"));
        runLater();

        assertThat(now().stage()).isEqualTo(Stage.LOOKING_BACK);
        assertThat(moves()).isEqualTo("a4a5 a7b7");
    }

    @Test
    void thePersonResignsWhoeverIsToMove() {
        send(Command.RESIGN);

        assertThat(seat.game().outcome()).contains(Outcome.win(Side.HAN, Ending.RESIGNED));
    }

    @Test
    void onlyThePlayerAnswersAnOffer() {
        send(Command.OFFER_DRAW);
        assertThat(now().allows(Command.ACCEPT)).isFalse();

        seat.answer(true);
        runLater();
        assertThat(now().game().outcome()).contains(Outcome.draw(Ending.AGREED));
    }

    @Test
    void staysForARematchAndLeavesForANewGame() {
        send(Command.RESIGN, Command.SWAP_SIDES);
        assertThat(seat.isToMove()).isTrue();
        assertThat(left).isFalse();

        send(Command.NEW_GAME);
        assertThat(left).isTrue();
    }
}
