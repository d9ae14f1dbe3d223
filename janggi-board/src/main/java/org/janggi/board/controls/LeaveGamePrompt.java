package org.janggi.board.controls;

import org.janggi.engine.session.Snapshot;
import org.janggi.ui.dialogs.Dialogs;
import org.openide.util.NbBundle.Messages;

/** The question before a running game is dropped. */
@Messages({
    "leaveQuestion=Your game in progress is not finished. Leave it and set up a new one?\nIts moves are kept with your games, as an unfinished game.",
    "leaveRemoteQuestion=Your game in progress is not finished. If you leave it, your opponent wins.",
    "leaveGame=Leave this game",
    "keepPlaying=Keep playing"
})
public final class LeaveGamePrompt {
    private LeaveGamePrompt() {}

    /** Whether the person here has nothing to lose, or agrees to leave the game. */
    public static boolean isAgreed(Snapshot snapshot) {
        // Of the people at a remote game, only those who watch may have help. They have nothing to lose.
        boolean watching = snapshot.isRemote() && snapshot.allowsHelp();
        String question = snapshot.isRemote() ? Bundle.leaveRemoteQuestion() : Bundle.leaveQuestion();
        boolean notBegun =
                !snapshot.isRemote() && snapshot.atHome().game().end().moveCount() == 0;
        return !snapshot.hasRunningGame()
                || notBegun
                || watching
                || Dialogs.confirm(Bundle.newGame(), question, Bundle.leaveGame(), Bundle.keepPlaying());
    }
}
