package org.janggi.library.explorer;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.table.TableColumn;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.Settings;
import org.janggi.engine.text.Notation;
import org.janggi.engine.text.Words;
import org.janggi.library.games.GameRows;
import org.janggi.library.games.LatestQuery;
import org.janggi.library.games.LibraryService;
import org.janggi.library.store.Exploration;
import org.janggi.library.store.GameCatalogue;
import org.janggi.library.ui.Controls;
import org.janggi.library.ui.SessionWindow;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** Follows the board: the moves that the library's games played here, and those games. */
@TopComponent.Description(preferredID = "Explorer", persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "series", openAtStartup = false, position = 350)
@TopComponent.OpenActionRegistration(displayName = "#explorer", preferredID = "Explorer")
@ActionID(category = "Window", id = "org.janggi.history.ExplorerWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 500),
    @ActionReference(path = "Shortcuts", name = "D-5")
})
@Messages({
    "explorer=Explorer",
    "explorerMoves=Moves played in this position",
    "explorerGames=Games with this position",
    "explorerLoading=Reading the library…",
    "# {0} - a number",
    "gamesTab=Games ({0})",
    "movesTab=Moves",
    "notReached=No game in the library reached this position or its mirror image.",
    "noHelp=The Explorer is off while you play someone elsewhere. It is back when the game ends.",
    "mirrorsCount=Mirror images count too."
})
public final class ExplorerWindow extends SessionWindow {
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);
    private final LatestQuery search = new LatestQuery();
    private final ContinuationRows moves = new ContinuationRows();
    private final GameRows games = new GameRows();
    private final JTable moveTable = new JTable(moves);
    private final JTabbedPane tabs = new JTabbedPane();
    private final JTextArea message = Controls.paragraph("foreground: $Janggi.muted");
    private List<Subscription> subscriptions = List.of();
    private @Nullable Question asked;
    private @Nullable Position answered;

    private record Question(Position position, GameCatalogue catalogue, Notation notation) {}

    public ExplorerWindow() {
        setName(Bundle.explorer());
        message.setName("explorer.message");
        message.setText(Bundle.explorerLoading());
        message.setRows(2);
        message.setBorder(BorderFactory.createEmptyBorder(8, 8, 4, 8));
        Controls.asList(moveTable, "explorer.moves", Bundle.explorerMoves());
        moveTable.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        moveTable.getColumnModel().getColumn(0).setPreferredWidth(80);
        moveTable.getColumnModel().getColumn(1).setPreferredWidth(60);
        Styles.fitToText(
                moveTable, () -> moveTable.getColumnModel().getColumn(1).setMinWidth(Styles.scaled(60)));
        moveTable.getColumnModel().getColumn(ContinuationRows.RESULTS).setPreferredWidth(125);
        moveTable.getColumnModel().getColumn(ContinuationRows.RESULTS).setCellRenderer(new ResultBar(moves));
        Controls.onChoice(moveTable, 1, row -> play(moves.at(row).move()));
        tabs.setName("explorer.tabs");
        tabs.getAccessibleContext().setAccessibleName(Bundle.explorer());
        tabs.putClientProperty("FlatLaf.style", "tabHeight: 26; tabWidthMode: equal; tabAreaAlignment: fill");
        tabs.addTab(Bundle.movesTab(), null, Styles.scrolling(moveTable), Bundle.mirrorsCount());
        tabs.addTab(Bundle.gamesTab(0), null, Styles.scrolling(gameTable()), Bundle.mirrorsCount());
        add(tabs);
        add(message, BorderLayout.SOUTH);
    }

    private JTable gameTable() {
        JTable table = new JTable();
        table.setAutoCreateColumnsFromModel(false);
        table.setModel(games);
        table.addColumn(new TableColumn(0, 200, new GameCell(games), null));
        Controls.asList(table, "explorer.games", Bundle.explorerGames());
        table.setTableHeader(null);
        Styles.fitToText(table, () -> table.setRowHeight(Styles.scaled(42)));
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Controls.onChoice(table, 2, row -> LibraryService.get().open(games.game(row), answered));
        return table;
    }

    @Override
    protected void componentShowing() {
        subscriptions = List.of(
                LibraryService.get().watch(this::explore), settings.watch(() -> EventQueue.invokeLater(this::explore)));
        explore();
    }

    @Override
    protected void componentHidden() {
        subscriptions.forEach(Subscription::cancel);
        subscriptions = List.of();
    }

    @Override
    protected void show(Snapshot snapshot) {
        explore();
    }

    @Override
    public boolean requestFocusInWindow() {
        return moveTable.requestFocusInWindow() || tabs.requestFocusInWindow();
    }

    private void explore() {
        GameState state = session.snapshot().state();
        if (!session.snapshot().allowsHelp()) {
            asked = null;
            answer(Exploration.NONE, state, "");
            return;
        }
        if (subscriptions.isEmpty() || !LibraryService.get().isLoaded()) {
            return;
        }
        Question question =
                new Question(state.position(), LibraryService.get().catalogue(), Notation.chosenIn(settings));
        if (question.equals(asked)) {
            return;
        }
        asked = question;
        search.ask(
                library -> library.explore(state.position()),
                found -> answer(found, state, found.games().isEmpty() ? Bundle.notReached() : ""),
                cause -> answer(Exploration.NONE, state, cause));
    }

    private void answer(Exploration explored, GameState state, String words) {
        // Asked again here, since an answer may arrive after such a game has begun.
        boolean allowed = session.snapshot().allowsHelp();
        Exploration found = allowed ? explored : Exploration.NONE;
        answered = state.position();
        say(allowed ? words : Bundle.noHelp());
        tabs.setTitleAt(1, Bundle.gamesTab(found.games().size()));
        moves.show(found.moves(), state, Notation.chosenIn(settings));
        games.show(found.games());
        moveTable.scrollRectToVisible(new Rectangle());
        if (moveTable.hasFocus() && !found.moves().isEmpty()) {
            moveTable.setRowSelectionInterval(0, 0);
        }
    }

    private void say(String words) {
        message.setText(words);
        message.setVisible(!words.isEmpty());
    }

    private void play(Move move) {
        // For a moment after each move, the list is still that of the position before.
        if (session.snapshot().state().position().equals(answered)) {
            session.play(move).ifPresent(refusal -> say(Words.cause(refusal)));
        }
    }
}
