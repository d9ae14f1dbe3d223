package org.janggi.files.list;

import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.GridLayout;
import java.io.IOException;
import java.io.ObjectInput;
import java.util.Objects;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.files.read.Listing;
import org.janggi.files.read.PartialRecord;
import org.janggi.files.read.RecordLocation;
import org.janggi.files.read.Row;
import org.janggi.files.read.Source;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Tables;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.windows.SessionWindow;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;
import org.openide.windows.WindowManager;

/** The games of a file. The selected one is on the board. */
@TopComponent.Description(preferredID = GameListWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "file", openAtStartup = false)
@TopComponent.OpenActionRegistration(displayName = "#gameList", preferredID = GameListWindow.ID)
@ActionID(category = "Window", id = "org.janggi.files.GameListWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 560),
    @ActionReference(path = "Shortcuts", name = "D-9")
})
@Messages({"gameList=Games in file", "previousButton=Previous", "nextButton=Next"})
public final class GameListWindow extends SessionWindow {
    static final String ID = "GamesInFile";

    private static final Row SAMPLE =
            new Row.Summary(new RecordLocation(new Source.Pasted(""), 1), "", "", "-", "-", "*");

    private final GameList games = Lookup.getDefault().lookup(GameList.class);
    private final ListHeader header = new ListHeader();
    private final JList<Row> list = new JList<>();
    private final Paragraph fault = new Paragraph("", "font: -1; foreground: $Janggi.alert");
    private final JButton openPartial = Ui.button("files.partial", "", this::openPartial);
    private Listing shown = Listing.EMPTY;
    private @Nullable Origin onView;
    private boolean following;

    public GameListWindow() {
        setName(Bundle.gameList());
        list.setName("files.games");
        list.getAccessibleContext().setAccessibleName(Bundle.gameList());
        Ui.fitToText(list, this::fitRows);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> selected());
        Ui.bind(list, "ENTER", this::openPartial);
        add(header, BorderLayout.NORTH);
        add(Tables.scrolling(list));
        add(footer(), BorderLayout.SOUTH);
        games.watch(this::showListing);
    }

    /** With fixed sizes, the list measures no row, however many there are. */
    private void fitRows() {
        list.setPrototypeCellValue(SAMPLE);
        list.setCellRenderer(new RowRenderer());
        list.setFixedCellWidth(1);
    }

    private JPanel footer() {
        JPanel buttons = new JPanel(new GridLayout(1, 2, 8, 0));

        buttons.add(button("files.previous", Bundle.previousButton(), StepAction.previous()));
        buttons.add(button("files.next", Bundle.nextButton(), StepAction.next()));
        fault.setName("files.fault");
        fault.setVisible(false);
        openPartial.setVisible(false);
        JPanel footer = Ui.panel(new Stack(8), fault, openPartial, buttons);
        footer.setBorder(BorderFactory.createEmptyBorder(8, 12, 10, 12));
        return footer;
    }

    private static JButton button(String name, String text, Action action) {
        JButton button = Ui.styled(new JButton(action), "margin: 6,4,6,4");
        button.setName(name);
        button.setText(text);
        return button;
    }

    private void selected() {
        Row row = list.getSelectedValue();
        fault.setText(row instanceof Row.Fault broken ? broken.message() : "");
        fault.setVisible(row instanceof Row.Fault);
        openPartial.setText(selectedPartial().map(PartialRecord::offer).orElse(""));
        openPartial.setVisible(selectedPartial().isPresent());
        if (row != null && !following && !list.getValueIsAdjusting()) {
            games.choose(list.getSelectedIndex());
        }
    }

    private Optional<PartialRecord> selectedPartial() {
        return Optional.ofNullable(list.getSelectedValue() instanceof Row.Fault broken ? broken.partial() : null);
    }

    private void openPartial() {
        selectedPartial().ifPresent(games::openPartial);
    }

    private void showListing() {
        setCursor(games.isReading() ? Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR) : null);
        Listing listing = games.listing();
        if (!listing.equals(shown)) {
            boolean sameFile = listing.sources().equals(shown.sources());
            int selected = list.getSelectedIndex();
            shown = listing;
            header.show(listing);
            following = true;
            list.setListData(listing.rows().toArray(Row[]::new));
            list.setSelectedIndex(sameFile ? selected : -1);
            following = false;
            if (list.isSelectionEmpty()) {
                selectGameOnView();
            }
        }
    }

    @Override
    protected void show(Snapshot snapshot) {
        Origin origin = snapshot.study().map(Study::origin).orElse(null);
        if (!Objects.equals(origin, onView)) {
            onView = origin;
            selectGameOnView();
        }
    }

    private void selectGameOnView() {
        following = true;
        list.clearSelection();
        if (onView != null) {
            shown.indexOf(onView).ifPresent(list::setSelectedIndex);
        }
        list.ensureIndexIsVisible(list.getSelectedIndex());
        following = false;
    }

    /** The window keeps its place through a restart, but its list is gone. */
    @Override
    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        super.readExternal(in);
        WindowManager.getDefault().invokeWhenUIReady(() -> {
            if (shown.rows().isEmpty()) {
                close();
            }
        });
    }

    @Override
    protected void componentActivated() {
        list.requestFocusInWindow();
    }
}
