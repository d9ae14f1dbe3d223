package org.janggi.board.controls;

import javax.swing.Action;
import org.janggi.engine.session.Command;
import org.janggi.ui.actions.SessionAction;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle.Messages;

/** The commands that have a menu item and no button in the tool bar. */
@Messages({
    "playAgain=Play again",
    "swapSides=Swap sides",
    "acceptOffer=Accept the offer",
    "declineOffer=Decline the offer",
    "claimTheWin=Claim the win",
    "firstMove=Start of the game",
    "previousMove=Previous move",
    "nextMove=Next move",
    "lastMove=Last move"
})
public final class MenuCommands {
    private MenuCommands() {}

    @ActionID(category = "Game", id = "org.janggi.board.playAgain")
    @ActionRegistration(displayName = "#playAgain", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/Game", position = 200),
        @ActionReference(path = "Shortcuts", name = "DS-N")
    })
    public static Action playAgain() {
        return new SessionAction(Bundle.playAgain(), Command.PLAY_AGAIN);
    }

    @ActionID(category = "Game", id = "org.janggi.board.swapSides")
    @ActionRegistration(displayName = "#swapSides", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/Game", position = 300),
        @ActionReference(path = "Shortcuts", name = "DS-W")
    })
    public static Action swapSides() {
        return new SessionAction(Bundle.swapSides(), Command.SWAP_SIDES);
    }

    @ActionID(category = "Game", id = "org.janggi.board.acceptOffer")
    @ActionRegistration(displayName = "#acceptOffer", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/Game", position = 3110),
        @ActionReference(path = "Shortcuts", name = "DS-A")
    })
    public static Action acceptOffer() {
        return new SessionAction(Bundle.acceptOffer(), Command.ACCEPT);
    }

    @ActionID(category = "Game", id = "org.janggi.board.declineOffer")
    @ActionRegistration(displayName = "#declineOffer", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/Game", position = 3120),
        @ActionReference(path = "Shortcuts", name = "DS-D")
    })
    public static Action declineOffer() {
        return new SessionAction(Bundle.declineOffer(), Command.DECLINE);
    }

    @ActionID(category = "Game", id = "org.janggi.board.claimTheWin")
    @ActionRegistration(displayName = "#claimTheWin", lazy = false)
    @ActionReference(path = "Menu/Game", position = 3130)
    public static Action claimTheWin() {
        return new SessionAction(Bundle.claimTheWin(), Command.CLAIM);
    }

    @ActionID(category = "Game", id = "org.janggi.board.firstMove")
    @ActionRegistration(displayName = "#firstMove", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 2100, separatorBefore = 2000),
        @ActionReference(path = "Shortcuts", name = "A-UP")
    })
    public static Action firstMove() {
        return new SessionAction(Bundle.firstMove(), Command.FIRST);
    }

    @ActionID(category = "Game", id = "org.janggi.board.previousMove")
    @ActionRegistration(displayName = "#previousMove", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 2200),
        @ActionReference(path = "Shortcuts", name = "A-LEFT")
    })
    public static Action previousMove() {
        return new SessionAction(Bundle.previousMove(), Command.PREVIOUS);
    }

    @ActionID(category = "Game", id = "org.janggi.board.nextMove")
    @ActionRegistration(displayName = "#nextMove", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 2300),
        @ActionReference(path = "Shortcuts", name = "A-RIGHT")
    })
    public static Action nextMove() {
        return new SessionAction(Bundle.nextMove(), Command.NEXT);
    }

    @ActionID(category = "Game", id = "org.janggi.board.lastMove")
    @ActionRegistration(displayName = "#lastMove", lazy = false)
    @ActionReferences({
        @ActionReference(path = "Menu/View", position = 2400, separatorAfter = 2900),
        @ActionReference(path = "Shortcuts", name = "A-DOWN")
    })
    public static Action lastMove() {
        return new SessionAction(Bundle.lastMove(), Command.LAST);
    }
}
