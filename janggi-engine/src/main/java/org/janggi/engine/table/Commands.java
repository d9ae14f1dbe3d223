package org.janggi.engine.table;

import java.util.Objects;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.session.Stage;

/** When each command applies, and what it makes of the table. */
final class Commands {
    private Commands() {}

    static boolean isForRemote(Table table, Command command) {
        return table.isRemote()
                && Remote.decides(command)
                && !(table.focus() instanceof OpenStudy && StudyCommands.covers(command));
    }

    static boolean allowed(Table table, Command command) {
        if (table.focus() instanceof OpenStudy study && StudyCommands.covers(command)) {
            return StudyCommands.allowed(study, command);
        }
        Stage stage = table.stage();
        if (isForRemote(table, command)) {
            Remote remote = table.remote();
            boolean needsPresent =
                    command == Command.UNDO || command == Command.RESIGN || command == Command.OFFER_DRAW;
            return remote != null && remote.allows(command) && (stage == Stage.PLAYING || !needsPresent);
        }
        boolean playing = stage == Stage.PLAYING && table.requireMatch().actingSide() != null;
        return switch (command) {
            case UNDO -> playing && table.requireMatch().undoTarget().isPresent();
            case REDO -> playing && !table.requireMatch().undone().isEmpty();
            case PASS ->
                table.inputRefusal().isEmpty()
                        && table.state().refusal(table.state().pass()).isEmpty();
            case RESIGN -> playing;
            case OFFER_DRAW -> playing && table.proposal().isEmpty();
            case ACCEPT, DECLINE ->
                table.proposal()
                        .filter(proposal ->
                                table.requireMatch().isLocal(proposal.from().opponent()))
                        .isPresent();
            case PAUSE -> table.hasRunningGame() && table.requireMatch().clocks() != null;
            case NEW_GAME -> stage != Stage.SETUP || table.gathering().isPresent();
            case PLAY_AGAIN, SWAP_SIDES -> table.home() == Stage.RESULT;
            case REVIEW -> stage == Stage.RESULT;
            case RETURN -> stage != table.home();
            case PROMOTE_LINE, DELETE_LINE, DELETE_FROM_HERE, CLAIM -> false;
            case DISMISS_NOTICE -> table.notice().isPresent();
            case FIRST, PREVIOUS -> table.cursor().depth() > 0;
            case NEXT, LAST -> !table.game().nodeAt(table.cursor()).children().isEmpty();
        };
    }

    static Table apply(Table table, Command command, long now) {
        if (table.focus() instanceof OpenStudy study && StudyCommands.covers(command)) {
            return table.withFocus(StudyCommands.apply(study, command));
        }
        Cursor cursor = table.cursor();
        return switch (command) {
            case UNDO -> table.withMatch(table.requireMatch().undo(now));
            case REDO -> table.withMatch(table.requireMatch().redo(now));
            case PASS -> table.play(table.state().pass(), now);
            case RESIGN -> table.withMatch(table.requireMatch().resign(actingSide(table), now));
            case OFFER_DRAW ->
                table.withMatch(table.requireMatch().propose(new Proposal(actingSide(table), Proposal.Kind.DRAW)));
            case ACCEPT, DECLINE -> table.withMatch(table.requireMatch().answer(command == Command.ACCEPT, now));
            case NEW_GAME -> table.toSetup(null);
            case PLAY_AGAIN -> table.start(Rematch.of(table.requireMatch().plan()), now);
            case SWAP_SIDES ->
                table.start(Rematch.of(table.requireMatch().plan().swapped()), now);
            case REVIEW -> table.show(cursor);
            case RETURN -> table.withFocus(Focus.Present.NOW);
            case PAUSE -> table.withMatch(table.requireMatch().togglePause(now));
            case PROMOTE_LINE, DELETE_LINE, DELETE_FROM_HERE, CLAIM -> table;
            case DISMISS_NOTICE -> table.withRemarks(table.remarks().dismissed());
            case FIRST -> table.show(Cursor.START);
            case PREVIOUS -> table.show(cursor.parent());
            case NEXT -> table.show(cursor.child(0));
            case LAST -> table.show(table.game().endOfLine(cursor));
        };
    }

    private static Side actingSide(Table table) {
        return Objects.requireNonNull(table.requireMatch().actingSide());
    }
}
