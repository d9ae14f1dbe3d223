package org.janggi.board.sound;

import java.util.Optional;
import java.util.function.Consumer;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.session.Study;

/** Tells from one snapshot to the next which sound is due. A move is heard when it is made, not when it is looked at. */
public final class SoundCues implements Consumer<Snapshot> {
    private final Consumer<Sound> due;
    private Snapshot before;

    public SoundCues(Snapshot first, Consumer<Sound> due) {
        this.before = first;
        this.due = due;
    }

    @Override
    public void accept(Snapshot now) {
        Optional<Sound> sound = now.stage() == Stage.REVIEW ? inReview(now) : inPlay(now);
        before = now;
        sound.ifPresent(due);
    }

    /** It follows the end of the game, so that the opponent's move is heard while looking back too. */
    private Optional<Sound> inPlay(Snapshot now) {
        if (before.stage() != Stage.PLAYING && before.stage() != Stage.LOOKING_BACK) {
            return Optional.empty();
        }
        return now.stage() == Stage.RESULT
                ? Optional.of(Sound.END)
                : ofMove(before.game().end(), now.game().end());
    }

    private Optional<Sound> inReview(Snapshot now) {
        boolean edited = before.stage() == Stage.REVIEW
                && before.study().map(Study::origin).equals(now.study().map(Study::origin))
                && !before.game().equals(now.game());
        return edited ? ofMove(before.state(), now.state()) : Optional.empty();
    }

    private static Optional<Sound> ofMove(GameState from, GameState to) {
        GameState previous = to.previous();
        if (previous == null) {
            return Optional.empty();
        }
        if (previous.moveCount() > from.moveCount() && previous.passesAutomatically()) {
            return ofMove(from, previous);
        }
        if (previous.moveCount() != from.moveCount() || !previous.position().equals(from.position())) {
            return Optional.empty();
        }
        if (to.inCheck()) {
            return Optional.of(Sound.CHECK);
        }
        return Optional.of(to.lastCapture() == null ? Sound.MOVE : Sound.CAPTURE);
    }
}
