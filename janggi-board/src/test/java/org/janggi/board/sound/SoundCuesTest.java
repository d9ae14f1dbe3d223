package org.janggi.board.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.janggi.board.TestSessions;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.junit.jupiter.api.Test;

class SoundCuesTest {
    private final List<Sound> heard = new ArrayList<>();

    @Test
    void eachMoveIsHeardOnceAsWhatItIs() {
        Session session = listenTo(TestSessions.playing("a4b4"));

        TestSessions.play(session, "a7b7 a1a10 i7i6 a10a9 i6i5 a9e9");

        assertThat(heard).containsExactly(Sound.MOVE, Sound.CAPTURE, Sound.MOVE, Sound.CHECK, Sound.MOVE, Sound.END);
    }

    @Test
    void lookingBackAndUndoingAreSilent() {
        Session session = listenTo(TestSessions.playing("a4b4 a7b7 a1a10"));

        List.of(Command.FIRST, Command.NEXT, Command.NEXT, Command.RETURN, Command.UNDO)
                .forEach(session::send);

        assertThat(session.snapshot().state().moveCount()).isEqualTo(2);
        assertThat(heard).isEmpty();
    }

    @Test
    void openingAGameAndGoingThroughItAreSilentButANewMoveIsNot() {
        Session session = listenTo(TestSessions.playing("a4b4"));

        session.open(
                () -> "a file", TestSessions.playing("a4b4 a7b7").snapshot().game());
        List.of(Command.LAST, Command.FIRST, Command.NEXT).forEach(session::send);
        assertThat(heard).isEmpty();

        TestSessions.play(session, "i7i6");
        assertThat(heard).containsExactly(Sound.MOVE);
    }

    private Session listenTo(Session session) {
        session.watch(new SoundCues(session.snapshot(), heard::add));
        return session;
    }
}
