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

    static boolean allowed(Table table, Command command) {
        if (table.focus() instanceof OpenStudy study && StudyCommands.covers(command)) {
            return StudyCommands.allowed(study, command);
        }
        Stage stage = table.stage();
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
            case NEW_GAME -> stage != Stage.SETUP;
            case PLAY_AGAIN, SWAP_SIDES -> table.home() == Stage.RESULT;
            case REVIEW -> stage == Stage.RESULT;
            case RETURN -> stage != table.home();
            case PROMOTE_LINE, DELETE_LINE, DELETE_FROM_HERE -> false;
            case DISMISS_NOTICE -> table.notice().isPresent();
            case FIRST, PREVIOUS -> table.cursor().depth() > 0;
            case NEXT, LAST -> !table.game().nodeAt(table.cursor()).children().isEmpty();
        };
    }

    static Table apply(Table table, Command command) {
        if (table.focus() instanceof OpenStudy study && StudyCommands.covers(command)) {
            return table.withFocus(StudyCommands.apply(study, command));
        }
        Cursor cursor = table.cursor();
        return switch (command) {
            case UNDO -> table.withMatch(table.requireMatch().undo());
            case REDO -> table.withMatch(table.requireMatch().redo());
            case PASS -> table.play(table.state().pass());
            case RESIGN -> table.withMatch(table.requireMatch().resign(actingSide(table)));
            case OFFER_DRAW ->
                table.withMatch(table.requireMatch().propose(new Proposal(actingSide(table), Proposal.Kind.DRAW)));
            case ACCEPT, DECLINE -> table.withMatch(table.requireMatch().answer(command == Command.ACCEPT));
            case NEW_GAME -> table.toSetup(null);
            case PLAY_AGAIN -> table.start(table.requireMatch().plan());
            case SWAP_SIDES -> table.start(table.requireMatch().plan().swapped());
            case REVIEW -> table.show(cursor);
            case RETURN -> table.withFocus(Focus.Present.NOW);
            case PROMOTE_LINE, DELETE_LINE, DELETE_FROM_HERE -> table;
            case DISMISS_NOTICE -> table.withNotice(null);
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
