package org.janggi.library.games;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.io.IOException;
import java.io.ObjectInput;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.janggi.engine.session.Subscription;
import org.janggi.library.store.Column;
import org.janggi.library.store.Filter;
import org.janggi.library.store.GameCatalogue;
import org.janggi.library.store.GameStatus;
import org.janggi.library.ui.Controls;
import org.janggi.library.ui.Styles;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** The library's games, to filter, sort, open and delete. */
@TopComponent.Description(preferredID = GamesWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "editor", openAtStartup = false)
@TopComponent.OpenActionRegistration(displayName = "#games", preferredID = GamesWindow.ID)
@ActionID(category = "Window", id = "org.janggi.history.GamesWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 400),
    @ActionReference(path = "Shortcuts", name = "D-4")
})
@Messages({
    "games=Games",
    "readingLibrary=Reading the library…",
    "emptyLibrary=The games that you play appear here. To add others, drop GIB or PGN files or folders on this window.",
    "# {0} - a number",
    "allGames={0,choice,0#No games|1#1 game|1<{0,number,integer} games}",
    "# {0} - the games listed",
    "# {1} - all games",
    "someGames={0} of {1,choice,1#1 game|1<{1,number,integer} games}"
})
public final class GamesWindow extends TopComponent {
    static final String ID = "Games";

    private final LatestQuery search = new LatestQuery();
    private final FilterBar filters = new FilterBar(this::relist);
    private final GamesTable table = new GamesTable(this::relist);
    private final GameButtons buttons = new GameButtons(table, this::relist);
    private final JobBar job = new JobBar();
    private final JLabel count = Styles.label(Bundle.readingLibrary(), "font: bold +2");
    private final JTextArea hint = Controls.paragraph("foreground: $Janggi.muted");
    private @Nullable Subscription subscription;
    private @Nullable GameCatalogue listed;

    public GamesWindow() {
        setName(Bundle.games());
        count.setName("games.count");
        hint.setName("games.hint");
        hint.setBorder(BorderFactory.createEmptyBorder(8, 0, 0, 0));
        JPanel files = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        files.add(Controls.button("games.import", Bundle.importGames(), ImportAction::choose));
        files.add(Controls.button("games.export", Bundle.exportLibrary(), ExportAction::choose));
        JPanel heading = new JPanel(new BorderLayout());
        heading.add(count);
        heading.add(files, BorderLayout.EAST);
        setLayout(new BorderLayout());
        add(stack(heading, filters, hint), BorderLayout.NORTH);
        add(Styles.scrolling(table));
        add(stack(job, buttons), BorderLayout.SOUTH);
        Stream.of(this, table, hint).forEach(target -> target.setTransferHandler(new FileDrop()));
    }

    @Override
    protected void componentShowing() {
        subscription = LibraryService.get().watch(this::libraryChanged);
    }

    @Override
    protected void componentHidden() {
        if (subscription != null) {
            subscription.cancel();
        }
        job.show(null);
    }

    @Override
    protected void componentActivated() {
        LibraryService.get().refresh();
        requestFocusInWindow();
    }

    @Override
    public boolean requestFocusInWindow() {
        return table.requestFocusInWindow();
    }

    private void libraryChanged() {
        LibraryService library = LibraryService.get();
        job.show(library.job().orElse(null));
        boolean empty = library.isLoaded() && library.catalogue().count(GameStatus.KEPT) == 0;
        showHint(library.trouble().isEmpty() && empty ? Bundle.emptyLibrary() : library.trouble());
        if (library.isLoaded() && !library.catalogue().equals(listed)) {
            relist();
        }
    }

    private void relist() {
        GameCatalogue catalogue = LibraryService.get().catalogue();
        Filter filter = filters.filter(buttons.status());
        Column column = table.sort.column();
        boolean descending = table.sort.isDescending();
        listed = catalogue;
        search.ask(
                library -> catalogue.find(filter, column, descending),
                games -> {
                    int all = catalogue.count(filter.status());
                    count.setText(games.size() == all ? Bundle.allGames(all) : Bundle.someGames(games.size(), all));
                    table.show(games);
                },
                this::showHint);
    }

    private void showHint(String text) {
        hint.setText(text);
        hint.setVisible(!text.isEmpty());
    }

    private static JPanel stack(JComponent... rows) {
        JPanel panel = new JPanel();
        panel.setLayout(new BoxLayout(panel, BoxLayout.Y_AXIS));
        panel.setBorder(BorderFactory.createEmptyBorder(8, 10, 8, 10));
        Stream.of(rows).forEach(panel::add);
        return panel;
    }

    /** The saved layout has the name too, perhaps in another language. */
    @Override
    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        String name = getName();
        super.readExternal(in);
        setName(name);
    }
}
