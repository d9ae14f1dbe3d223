package org.janggi.board.setup;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.position.EditorDialog;
import org.janggi.board.position.Handicap;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.spi.Opponent;
import org.janggi.engine.spi.Venue;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.Choice;
import org.janggi.ui.controls.FolderPanel;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.janggi.ui.layout.WrapLayout;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** The first view: the title, the opponent, the rules, names, clock and setups, and Start. */
@Messages({
    "title=Janggi",
    "subtitle=Korean chess",
    "showDestinations=Show where pieces can go",
    "editStart=Edit position…",
    "start=Start",
    "startHint=or press Enter"
})
public final class SetupView extends JPanel {
    private final Session session;
    private final ViewOptions options;
    private final SetupChoices choices;
    private final OpponentPicker opponents;
    private final RulesPicker rules;
    private final NameRow names;
    private final ClockPicker clocks;
    private final FolderPanel plugged = new FolderPanel();
    private final JButton edit;
    private final JPanel footer;
    private final JCheckBox destinations = Ui.named(new JCheckBox(Bundle.showDestinations()), "setup.destinations");
    private final List<SetupPicker> setups;
    private final Choice<Handicap> handicaps = Ui.named(Handicap.chooser(this::chooseHandicap), "setup.handicap");
    private final GivenStart given;
    private final Preview preview = new Preview();
    private final JButton start = Ui.named(Ui.primary(Ui.button(Bundle.start(), this::start)), "setup.start");

    private Venue.@Nullable Terms proposed;

    public SetupView(Session session, ViewOptions options, List<Opponent> offered, List<Venue> venues) {
        super(new BorderLayout());
        this.session = session;
        this.options = options;
        choices = new SetupChoices(options);
        rules = new RulesPicker(options);
        setups = List.of(new SetupPicker(choices, Side.HAN), new SetupPicker(choices, Side.CHO));
        opponents = new OpponentPicker(choices, offered, venues, () -> {
            proposed = null;
            refresh();
        });
        names = new NameRow(choices);
        clocks = new ClockPicker(choices.clock());
        edit = Ui.button(Bundle.editStart(), () -> EditorDialog.open(session, options, choices.start()));
        destinations.addActionListener(event -> options.setupDestinations().set(destinations.isSelected()));
        given = new GivenStart(session, choices);
        setName("setup");

        JPanel optionRow = Ui.panel(new WrapLayout(12, 0), destinations, handicaps, edit);
        JPanel heading = heading();
        JPanel form = Ui.panel(
                new Stack(SetupPage.FORM_GAP),
                heading,
                opponents,
                rules,
                namesAndClock(),
                clocks,
                optionRow,
                plugged,
                given);
        setups.forEach(form::add);
        footer = Ui.panel(
                new WrapLayout(12, 0),
                Ui.styled(start, "font: bold +3; margin: 8,56,8,56"),
                Ui.label(Bundle.startHint(), "foreground: $Janggi.muted"));
        add(new SetupPage(form, heading, footer, preview, fits -> given.setPictured(!fits)));
        Ui.bind(this, "ENTER", this::start);
        startOnEnter(handicaps);
        startOnEnter(clocks.chooser());
    }

    /** @param arriving whether another view was on show until now */
    public void show(Snapshot snapshot, boolean arriving) {
        choices.offer(snapshot.offeredStart().orElse(null));
        if (arriving) {
            snapshot.lastPlan().ifPresent(choices.names()::keepSeating);
            choices.askOpponentsSetup();
        }
        refresh();
    }

    /** Start has the keyboard, so that stray typing does not become a name. */
    @Override
    public boolean requestFocusInWindow() {
        return choices.venue().isPresent() ? opponents.requestFocusInWindow() : start.requestFocusInWindow();
    }

    private void refresh() {
        opponents.refresh();
        rules.refresh();
        names.refresh();
        clocks.refresh();
        destinations.setSelected(options.setupDestinations().isOn());
        setups.forEach(SetupPicker::refresh);
        handicaps.showValue(choices.handicap());
        boolean startsHere = choices.venue().isEmpty();
        handicaps.setVisible(startsHere && choices.givenStart().isEmpty());
        edit.setVisible(startsHere);
        footer.setVisible(startsHere);
        choices.venue().ifPresent(this::propose);
        plugged.showFolder(choices.folder().orElse(null));
        // A venue would otherwise start a game without the clock that was meant.
        plugged.setVisible(startsHere || choices.clock().objection().isEmpty());
        given.refresh();
        preview.show(choices.start());
    }

    private void propose(Venue venue) {
        Venue.Terms terms = choices.terms();
        if (!terms.equals(proposed)) {
            proposed = terms;
            venue.propose(terms);
        }
    }

    /** A drop-down list keeps Enter to itself, even while it is closed. */
    private void startOnEnter(Choice<?> list) {
        Ui.bind(list, "ENTER", () -> {
            if (list.isPopupVisible()) {
                list.hidePopup();
            } else {
                start();
            }
        });
    }

    private void chooseHandicap(Handicap handicap) {
        choices.setHandicap(handicap);
        refresh();
    }

    private void start() {
        if (session.snapshot().stage() == Stage.SETUP
                && choices.venue().isEmpty()
                && choices.objection().isEmpty()
                && choices.clock().objection().isEmpty()) {
            session.start(choices.plan());
        }
    }

    private static JPanel heading() {
        List<Piece> generals = Stream.of(Side.values())
                .map(side -> new Piece(side, PieceKind.GENERAL))
                .toList();
        return Ui.panel(
                new WrapLayout(14, 0),
                new JLabel(new PiecesIcon(generals, 54)),
                Ui.label(Bundle.title(), "font: bold +24"),
                Ui.label(Bundle.subtitle(), "font: +2; foreground: $Janggi.muted; border: 14,0,0,0"));
    }

    private JPanel namesAndClock() {
        JPanel row = Ui.panel(new BorderLayout(8, 0), names);
        row.add(clocks.chooser(), BorderLayout.EAST);
        return row;
    }
}
