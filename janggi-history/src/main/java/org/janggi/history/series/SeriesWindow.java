package org.janggi.history.series;

import org.janggi.ui.windows.SessionWindow;
import org.janggi.ui.controls.Tables;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** Today's tally and games, the latest first. The selected game is the one under review. */
@TopComponent.Description(preferredID = "Series", persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "series", openAtStartup = false, position = 100)
@TopComponent.OpenActionRegistration(displayName = "#series", preferredID = "Series")
@ActionID(category = "Window", id = "org.janggi.history.SeriesWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 300),
    @ActionReference(path = "Shortcuts", name = "D-3")
})
@Messages("series=Series")
public final class SeriesWindow extends SessionWindow {
    private final Tally tally = new Tally();
    private final DefaultListModel<SeriesGame> games = new DefaultListModel<>();
    private final JList<SeriesGame> list = new JList<>(games);
    private Series shown = new Series(List.of());
    private boolean following;

    public SeriesWindow() {
        setName(Bundle.series());
        list.setName("series.games");
        list.getAccessibleContext().setAccessibleName(Bundle.series());
        list.setCellRenderer(new GameRow());
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> {
            if (!following && !list.isSelectionEmpty()) {
                session.review(list.getSelectedValue());
            }
        });
        tally.show(List.of());
        add(tally, BorderLayout.NORTH);
        add(Tables.scrolling(list));
    }

    @Override
    protected void show(Snapshot snapshot) {
        following = true;
        if (!snapshot.series().equals(shown)) {
            shown = snapshot.series();
            tally.show(shown.standings());
            games.clear();
            shown.games().forEach(game -> games.add(0, game));
        }
        snapshot.seriesGame()
                .filter(game -> snapshot.stage() == Stage.REVIEW)
                .ifPresentOrElse(game -> list.setSelectedIndex(games.size() - game.number()), list::clearSelection);
        following = false;
    }

    @Override
    public boolean requestFocusInWindow() {
        return list.requestFocusInWindow();
    }
}
