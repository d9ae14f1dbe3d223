package org.janggi.board.controls;

import org.janggi.board.ui.Dialogs;
import org.janggi.engine.session.Snapshot;
import org.openide.util.NbBundle.Messages;

/** The question before a running game is dropped. */
@Messages({
    "leaveQuestion=Your game in progress is not finished. Leave it and set up a new one?\nIts moves are kept with your games, as an unfinished game.",
    "leaveGame=Leave this game",
    "keepPlaying=Keep playing"
})
public final class Leaving {
    private Leaving() {}

    /** Whether no game is running, or the player agrees to leave it. */
    public static boolean isAgreed(Snapshot snapshot) {
        return !snapshot.hasRunningGame()
                || Dialogs.confirm(Bundle.newGame(), Bundle.leaveQuestion(), Bundle.leaveGame(), Bundle.keepPlaying());
    }
}
