package org.janggi.library.games;

import java.awt.FlowLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import org.janggi.library.store.GameEntry;
import org.janggi.library.store.GameSource;
import org.janggi.library.store.GameStatus;
import org.janggi.library.ui.Controls;
import org.openide.util.NbBundle.Messages;

/** What can be done with the selected games. */
@Messages({
    "openGame=Open",
    "deleteGames=Delete",
    "restoreGames=Restore",
    "undoDelete=Undo delete",
    "showDeleted=Show deleted games"
})
final class GameButtons extends JPanel {
    private final GamesTable table;
    private final JButton open = Controls.button("games.open", Bundle.openGame(), this::open);
    private final JButton move = Controls.button("games.delete", Bundle.deleteGames(), this::move);
    private final JButton undo = Controls.button("games.undo", Bundle.undoDelete(), this::undo);
    private final JCheckBox deleted = new JCheckBox(Bundle.showDeleted());
    private List<GameSource> lastDeleted = List.of();

    GameButtons(GamesTable table, Runnable onStatusChange) {
        super(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        this.table = table;
        deleted.setName("games.deleted");
        deleted.addActionListener(event -> {
            table.clearSelection();
            update();
            onStatusChange.run();
        });
        Stream.of(undo, deleted, move, open).forEach(this::add);
        table.getSelectionModel().addListSelectionListener(event -> update());
        Controls.onChoice(table, 2, row -> open());
        Controls.bind(table, "DELETE", () -> {
            if (status() == GameStatus.KEPT) {
                move();
            }
        });
        update();
    }

    GameStatus status() {
        return deleted.isSelected() ? GameStatus.DELETED : GameStatus.KEPT;
    }

    private void open() {
        if (open.isEnabled()) {
            LibraryService.get().open(table.selection().get(0), null);
        }
    }

    private void move() {
        setDeleted(table.selection().stream().map(GameEntry::source).toList(), status() == GameStatus.KEPT);
    }

    private void undo() {
        setDeleted(lastDeleted, false);
    }

    private void setDeleted(List<GameSource> games, boolean delete) {
        if (games.isEmpty()) {
            return;
        }
        table.requestFocusInWindow();
        LibraryService.get()
                .change(
                        library -> {
                            library.setDeleted(games, delete);
                            return games;
                        },
                        moved -> {
                            lastDeleted = delete ? moved : List.of();
                            update();
                        });
    }

    private void update() {
        boolean chosen = table.getSelectedRow() >= 0;
        open.setEnabled(chosen && status() == GameStatus.KEPT);
        move.setEnabled(chosen);
        move.setText(status() == GameStatus.KEPT ? Bundle.deleteGames() : Bundle.restoreGames());
        undo.setVisible(!lastDeleted.isEmpty());
    }
}
