package org.janggi.engine.state;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.remote.Company;
import org.janggi.engine.remote.RemoteGame;
import org.janggi.engine.remote.RemotePlayer;
import org.janggi.engine.remote.RemoteState;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.spi.Player;
import org.jspecify.annotations.Nullable;

/** A remote player, and its latest report. */
public record Remote(RemotePlayer player, RemoteState state) {
    /** Marks a side as played elsewhere. Its moves come in reports. */
    private static final Player ELSEWHERE = seat -> {};

    /** The plan of a game that is refereed elsewhere. */
    public static GamePlan plan(Company company, Game game) {
        return GamePlan.of(game.rules(), entrant(company, game, Side.CHO), entrant(company, game, Side.HAN))
                .from(game.startPosition());
    }

    /** Whether it is the referee who says if this command applies. */
    static boolean decides(Command command) {
        return switch (command) {
            case UNDO, REDO, RESIGN, OFFER_DRAW, ACCEPT, DECLINE, CLAIM, PAUSE, PLAY_AGAIN, SWAP_SIDES -> true;
            default -> false;
        };
    }

    /** The reported game as a match. One that has ended is filed already, so later reports do not change it. */
    static Match matchOf(RemoteGame report, @Nullable Match before) {
        Match same = before != null && report.id().equals(before.remoteId()) ? before : null;
        return new Match(
                same != null ? same.file() : PlayedFile.startedAt(LocalDateTime.now(ZoneId.systemDefault())),
                plan(report.company(), report.game()),
                same != null && !same.isRunning() ? same.game() : report.game(),
                List.of(),
                report.proposal(),
                report.clocks(),
                report.id());
    }

    boolean allows(Command command) {
        return state instanceof RemoteGame game && game.allowed().contains(command);
    }

    boolean acceptsMoves() {
        return state instanceof RemoteGame game && game.acceptsMoves();
    }

    private static Entrant entrant(Company company, Game game, Side side) {
        return new Entrant(
                company.participant(side),
                Setup.shownBy(game.startPosition(), side).orElse(game.rules().firstSetup()),
                side == company.seat() ? null : ELSEWHERE);
    }
}
