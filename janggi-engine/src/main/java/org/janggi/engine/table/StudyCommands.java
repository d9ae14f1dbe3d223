package org.janggi.engine.table;

import org.janggi.engine.game.Cursor;
import org.janggi.engine.session.Command;

/** The commands that edit a game under review. */
final class StudyCommands {
    private StudyCommands() {}

    static boolean covers(Command command) {
        return switch (command) {
            case UNDO, REDO, PROMOTE_LINE, DELETE_LINE, DELETE_FROM_HERE -> true;
            default -> false;
        };
    }

    static boolean allowed(OpenStudy study, Command command) {
        Cursor cursor = study.cursor();
        return switch (command) {
            case UNDO -> !study.earlier().isEmpty();
            case REDO -> !study.later().isEmpty();
            case DELETE_FROM_HERE ->
                !cursor.isOnMainLine()
                        || (cursor.depth() > 0 && study.game().outcome().isEmpty());
            default -> !cursor.isOnMainLine();
        };
    }

    static OpenStudy apply(OpenStudy study, Command command) {
        Cursor cursor = study.cursor();
        Cursor branch = cursor.branch();
        return switch (command) {
            case UNDO -> study.undo();
            case REDO -> study.redo();
            case PROMOTE_LINE ->
                study.edit(study.game().promote(branch), branch.parent().at(cursor.depth()));
            case DELETE_LINE -> study.edit(study.game().delete(branch), branch.parent());
            default -> study.edit(study.game().delete(cursor), cursor.parent());
        };
    }
}
