package org.janggi.library.games;

import java.util.List;
import javax.swing.table.AbstractTableModel;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.text.Words;
import org.janggi.library.store.Column;
import org.janggi.library.store.Details;
import org.janggi.library.store.GameEntry;
import org.janggi.library.store.Result;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** Games as the rows of a table. */
@Messages({
    "columnDate=Date",
    "columnCho=Cho",
    "columnHan=Han",
    "columnResult=Result",
    "columnEvent=Event",
    "columnChoSetup=Cho’s setup",
    "columnHanSetup=Han’s setup",
    "columnMoves=Moves",
    "choWon=Cho won",
    "hanWon=Han won",
    "drawn=Draw",
    "unfinished=Unfinished"
})
public final class GameRows extends AbstractTableModel {
    static final List<Column> COLUMNS = List.of(Column.values());

    private List<GameEntry> games = List.of();

    public static String name(Result result) {
        return switch (result) {
            case CHO_WON -> Bundle.choWon();
            case HAN_WON -> Bundle.hanWon();
            case DRAW -> Bundle.drawn();
            case UNFINISHED -> Bundle.unfinished();
        };
    }

    static String name(Column column) {
        return switch (column) {
            case DATE -> Bundle.columnDate();
            case CHO -> Bundle.columnCho();
            case HAN -> Bundle.columnHan();
            case RESULT -> Bundle.columnResult();
            case EVENT -> Bundle.columnEvent();
            case CHO_SETUP -> Bundle.columnChoSetup();
            case HAN_SETUP -> Bundle.columnHanSetup();
            case MOVES -> Bundle.columnMoves();
        };
    }

    public void show(List<GameEntry> others) {
        games = others;
        fireTableDataChanged();
    }

    public GameEntry game(int row) {
        return games.get(row);
    }

    @Override
    public int getRowCount() {
        return games.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return name(COLUMNS.get(column));
    }

    @Override
    public String getValueAt(int row, int column) {
        Details game = game(row).details();
        return switch (COLUMNS.get(column)) {
            case DATE -> game.date();
            case CHO -> Words.playerName(game.cho());
            case HAN -> Words.playerName(game.han());
            case RESULT -> name(game.result());
            case EVENT -> game.event();
            case CHO_SETUP -> order(game.choSetup());
            case HAN_SETUP -> order(game.hanSetup());
            case MOVES -> Integer.toString(game.moves());
        };
    }

    private static String order(@Nullable Setup setup) {
        return setup == null ? "" : Words.order(setup);
    }
}
