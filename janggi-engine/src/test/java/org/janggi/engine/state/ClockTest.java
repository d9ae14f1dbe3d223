package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.engine.rules.Games.move;

import java.io.IOException;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClockTest extends SessionFixture {
    @BeforeEach
    void startAndMakeThreeMoves() {
        time = -5_000;
        session.start(together(RuleSet.CAPTURE).timed(TimeControl.withByoyomi(60, 3, 30)));
        playAfter(10_250, "a4a5");
        playAfter(95_000, "a7a6");
        playAfter(20_000, "i4i5");
    }

    @Test
    void eachSidePaysForItsOwnThinking() {
        time += 1000;
        assertThat(left(Side.CHO)).isEqualTo(new TimeLeft(29_750, 3, 30_000));
        assertThat(left(Side.HAN)).isEqualTo(new TimeLeft(0, 2, 29_000));
    }

    @Test
    void aMoveThatComesTooLateLosesEvenBeforeTheAlarm() {
        time += 60_000;
        assertThat(session.play(move("i7i6"))).contains(Refusal.GAME_OVER);
        assertThat(now().game().outcome()).contains(Outcome.win(Side.CHO, Ending.TIME));
        assertThat(now().series().games()).hasSize(1);
    }

    @Test
    void undoAndRedoBringTheClocksAlong() {
        time += 45_000;
        send(Command.UNDO, Command.UNDO);
        assertThat(left(Side.CHO).mainMillis()).isEqualTo(49_750);
        assertThat(left(Side.HAN)).isEqualTo(new TimeLeft(60_000, 3, 30_000));
        send(Command.REDO, Command.REDO);
        assertThat(left(Side.CHO).mainMillis()).isEqualTo(29_750);
        assertThat(left(Side.HAN)).isEqualTo(new TimeLeft(0, 2, 30_000));
    }

    @Test
    void aPauseCostsNothingAndAMoveEndsIt() {
        time += 1000;
        send(Command.PAUSE);
        time += 1_000_000;
        assertThat(left(Side.HAN)).isEqualTo(new TimeLeft(0, 2, 29_000));
        play("i7i6");
        assertThat(now().isPaused()).isFalse();
        time += 750;
        assertThat(left(Side.CHO).mainMillis()).isEqualTo(29_000);
    }

    @Test
    void theRecordKeepsTheTimesAndTheNextGameTheControl() throws IOException {
        send(Command.RESIGN);
        String pgn = Pgn.write(now().game());
        assertThat(pgn).contains("[TimeControl \"60+3x30\"]", "0:00:49.750");
        session.open(() -> "file", Pgn.read(pgn));
        session.show(Cursor.mainLine(2));
        time += 5000;
        assertThat(left(Side.CHO).mainMillis()).isEqualTo(49_750);
        assertThat(left(Side.HAN).periods()).isEqualTo(2);
        send(Command.SWAP_SIDES);
        assertThat(left(Side.CHO)).isEqualTo(new TimeLeft(60_000, 3, 30_000));
    }

    private void playAfter(long millis, String move) {
        time += millis;
        play(move);
    }

    private TimeLeft left(Side side) {
        return now().clocks().orElseThrow().left(side, time);
    }
}
