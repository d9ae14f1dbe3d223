package org.janggi.board.setup;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.board.art.PiecesIcon;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.position.EditorDialog;
import org.janggi.board.position.Handicap;
import org.janggi.board.ui.Choice;
import org.janggi.board.ui.ShortField;
import org.janggi.board.ui.Stack;
import org.janggi.board.ui.Ui;
import org.janggi.board.ui.WrapLayout;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.spi.Opponent;
import org.openide.util.NbBundle.Messages;

/** The first view: the title, the opponent, the rules, names and setups, and Start. */
@Messages({
    "title=Janggi",
    "subtitle=Korean chess",
    "# {0} - side",
    "namePrompt={0}’s name (optional)",
    "showDestinations=Show where pieces can go",
    "editStart=Edit position…",
    "start=Start",
    "startHint=or press Enter"
})
public final class SetupView extends JPanel {
    /** What fits on a card and in a file name. */
    private static final int MAX_NAME_LENGTH = 40;

    private final Session session;
    private final ViewOptions options;
    private final SetupChoices choices;
    private final OpponentPicker opponents;
    private final RulesPicker rules;
    private final Map<Side, ShortField> names = new EnumMap<>(Side.class);
    private final JCheckBox destinations = Ui.named(new JCheckBox(Bundle.showDestinations()), "setup.destinations");
    private final List<SetupPicker> setups;
    private final Choice<Handicap> handicaps = Ui.named(Handicap.chooser(this::chooseHandicap), "setup.handicap");
    private final GivenStart given;
    private final Preview preview = new Preview();
    private final JButton start = Ui.named(Ui.primary(Ui.button(Bundle.start(), this::start)), "setup.start");

    public SetupView(Session session, ViewOptions options, List<Opponent> offered) {
        super(new BorderLayout());
        this.session = session;
        this.options = options;
        choices = new SetupChoices(options);
        rules = new RulesPicker(options);
        setups = List.of(new SetupPicker(choices, Side.HAN), new SetupPicker(choices, Side.CHO));
        opponents = new OpponentPicker(choices, offered, this::refresh);
        destinations.addActionListener(
                event -> options.destinations(choices.rules()).set(destinations.isSelected()));
        given = new GivenStart(session, choices);
        setName("setup");

        JPanel form = Ui.panel(new Stack(10), heading(), opponents, rules, nameRow(), optionRow(), given);
        setups.forEach(form::add);
        JPanel footer = Ui.panel(
                new WrapLayout(12, 0),
                Ui.styled(start, "font: bold +3; margin: 8,56,8,56"),
                Ui.label(Bundle.startHint(), "foreground: $Janggi.muted"));
        add(new SetupPage(form, footer, preview, fits -> given.setPictured(!fits)));
        Ui.bind(this, "ENTER", this::start);
        // A drop-down list keeps Enter to itself, even while it is closed.
        Ui.bind(handicaps, "ENTER", () -> {
            if (handicaps.isPopupVisible()) {
                handicaps.hidePopup();
            } else {
                start();
            }
        });
    }

    /** @param arriving whether another view was on show until now */
    public void show(Snapshot snapshot, boolean arriving) {
        choices.offer(snapshot.offeredStart().orElse(null));
        if (arriving) {
            snapshot.lastPlan().ifPresent(choices::keepSeating);
        }
        refresh();
    }

    /** Start has the keyboard, so that stray typing does not become a name. */
    @Override
    public boolean requestFocusInWindow() {
        return start.requestFocusInWindow();
    }

    private void refresh() {
        opponents.refresh();
        rules.refresh();
        names.forEach((side, field) -> {
            field.showText(choices.name(side));
            field.setEnabled(choices.isLocal(side));
        });
        destinations.setSelected(options.destinations(choices.rules()).isOn());
        setups.forEach(SetupPicker::refresh);
        handicaps.showValue(choices.handicap());
        handicaps.setVisible(choices.givenStart().isEmpty());
        given.refresh();
        preview.show(choices.start());
    }

    private void chooseHandicap(Handicap handicap) {
        choices.setHandicap(handicap);
        refresh();
    }

    private void start() {
        if (session.snapshot().stage() == Stage.SETUP && choices.objection().isEmpty()) {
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

    private JPanel optionRow() {
        JButton edit = Ui.button(Bundle.editStart(), () -> EditorDialog.open(session, options, choices.start()));
        return Ui.panel(new WrapLayout(12, 0), destinations, handicaps, edit);
    }

    private JPanel nameRow() {
        JPanel row = Ui.panel(new GridLayout(1, 0, 8, 0));
        for (Side side : List.of(Side.HAN, Side.CHO)) {
            ShortField field = new ShortField(
                    Bundle.namePrompt(Names.of(side)), MAX_NAME_LENGTH, name -> choices.setName(side, name));
            field.putClientProperty("JTextField.leadingIcon", PiecesIcon.of(new Piece(side, PieceKind.GENERAL), 22));
            names.put(side, field);
            row.add(Ui.named(field, "setup." + side.name().toLowerCase(Locale.ROOT) + ".name"));
        }
        return row;
    }
}
