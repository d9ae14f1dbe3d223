package org.janggi.board.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.janggi.board.access.Spoken;
import org.janggi.board.ui.ProposalPanel;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Words;
import org.openide.util.NbBundle.Messages;

/** What has happened, in words for someone who cannot see the board. Each line is a sentence. */
@Messages({
    "# {0} - side",
    "spokenStart=Start position. {0} to move",
    "# {0} - a move's number",
    "spokenPlace=Position after move {0}",
    "spokenVariation=In a variation",
    "spokenResult=Tab goes to the result’s buttons",
    "spokenOfferGone=The offer is no longer open",
    "spokenResumed=The clocks are running",
    "spokenPass=a pass",
    "# {0} - side",
    "# {1} - its connection, in words",
    "spokenStatus={0}: {1}",
    "# {0} - a move in words",
    "spokenSuggestion=Suggested: {0}",
    "# {0} - piece",
    "# {1} - point",
    "spokenPickedUp=Picked up {0} on {1}",
    "# {0} - points",
    "spokenDestinations=It can go to {0}",
    "spokenPutBack=The piece is put back"
})
final class Narration {
    private Narration() {}

    static String between(Snapshot before, Snapshot next) {
        List<String> lines = new ArrayList<>();
        if (next.stage() != Stage.SETUP) {
            addBoard(before, next, lines);
            addOffersClocksAndHints(before, next, lines);
        }
        if (!next.notice().equals(before.notice())) {
            next.notice().ifPresent(lines::add);
        }
        return String.join("\n", lines);
    }

    /** @param destinations the moves that the board marks */
    static String pickedUp(Piece piece, Point point, List<Move> destinations) {
        String words = Bundle.spokenPickedUp(Names.of(piece), point);
        String points = destinations.stream().map(move -> move.to().toString()).collect(Collectors.joining(", "));
        return points.isEmpty() ? words : words + "\n" + Bundle.spokenDestinations(points);
    }

    private static void addBoard(Snapshot before, Snapshot next, List<String> lines) {
        GameState state = next.state();
        boolean changed = before.stage() == Stage.SETUP || !state.equals(before.state());
        if (changed) {
            lines.addAll(moveOrJump(before.state(), state));
            if (before.cursor().isOnMainLine() && !next.cursor().isOnMainLine()) {
                lines.add(Bundle.spokenVariation());
            }
        }
        boolean ended = next.stage() == Stage.RESULT && before.stage() != Stage.RESULT;
        StatusMessage message = StatusMessage.about(next);
        if (changed || ended || !message.equals(StatusMessage.about(before))) {
            // The message about a pass begins with the pass itself.
            lines.removeIf(message.text()::startsWith);
            lines.add(message.text());
        }
        if (ended) {
            lines.add(Bundle.spokenResult());
        }
    }

    /** The move just made, or else where a jump has led. An automatic pass is left to the message. */
    private static List<String> moveOrJump(GameState from, GameState to) {
        GameState previous = to.previous();
        if (previous == null) {
            return List.of(Bundle.spokenStart(Words.side(to.sideToMove())));
        }
        if (previous.equals(from)) {
            return List.of(Spoken.lastMove(to));
        }
        return previous.passesAutomatically() && from.equals(previous.previous())
                ? List.of(Spoken.lastMove(previous))
                : List.of(Bundle.spokenPlace(to.moveCount()), Spoken.lastMove(to));
    }

    private static void addOffersClocksAndHints(Snapshot before, Snapshot next, List<String> lines) {
        boolean still = next.stage() == before.stage() && next.state().equals(before.state());
        if (!next.proposal().equals(before.proposal())) {
            next.proposal()
                    .map(asked -> ProposalPanel.describe(asked, next))
                    .ifPresentOrElse(lines::add, () -> lines.add(still ? Bundle.spokenOfferGone() : ""));
        }
        if (next.stage() == Stage.PLAYING && next.isPaused() != before.isPaused()) {
            lines.add(next.isPaused() ? Bundle.pausedInOthersTurn() : Bundle.spokenResumed());
        }
        // A status may count seconds, so only a new level is news.
        for (Side side : Side.values()) {
            next.status(side)
                    .filter(now -> before.status(side)
                            .filter(was -> was.level() != now.level())
                            .isPresent())
                    .ifPresent(now -> lines.add(Bundle.spokenStatus(Names.of(side), now.words())));
        }
        if (still && next.stage() == Stage.PLAYING && before.suggestions().isEmpty()) {
            next.suggestions().stream().limit(1).forEach(shape -> lines.add(suggestion(next.state(), shape)));
        }
    }

    private static String suggestion(GameState state, Shape shape) {
        return Bundle.spokenSuggestion(
                shape.isCircle() ? Bundle.spokenPass() : Spoken.move(state, new Move(shape.from(), shape.to())));
    }
}
