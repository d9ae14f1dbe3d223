package org.janggi.coach.analysis;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.FocusManager;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.janggi.coach.ui.BoardArrows;
import org.janggi.coach.ui.FollowingWindow;
import org.janggi.coach.ui.TextSizes;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Effort;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.ScrollingColumn;
import org.janggi.ui.windows.Windows;
import org.jspecify.annotations.Nullable;
import org.openide.util.Lookup;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** What the engine makes of the position on the board. It thinks only while it can be seen. */
@TopComponent.Description(preferredID = AnalysisWindow.ID, persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "analysis", openAtStartup = false, position = 100)
@Messages({
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thinking={0}: depth {1}…",
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thought={0}: depth {1}",
    "lineCount=Number of lines",
    "# {0} - from 1 to 5",
    "someLines={0,choice,1#1 line|1<{0} lines}",
    "noHelp=Analysis is off while you play someone elsewhere. It is back when the game ends.",
    "noHints=Analysis is off in a game for two, unless you both want it.",
    "allowHints=Allow hints in this game",
    "noPosition=Start or open a game to see the best moves.",
    "inExercise=Analysis is off while you look for the move yourself.",
    "over=The game is over here. Go back a move to see the best lines.",
    "stillRunning=A game in progress has no variations. Lines can be played once it is over."
})
public final class AnalysisWindow extends FollowingWindow {
    static final String ID = "Analysis";

    private static final String LINES_SETTING = "analysis.lines";
    private static final List<String> LINE_COUNTS = List.of("1", "2", "3", "4", "5");
    private static final int USUAL_HEIGHT = 180;
    private static final int USUAL_LINES = 2;
    private static final int UPDATE_MILLIS = 200;
    private static final Effort EFFORT = Effort.ofMillis(15_000);

    private final LiveEvaluation evaluation = Lookup.getDefault().lookup(LiveEvaluation.class);
    private final BoardArrows arrows = new BoardArrows(session, "analysis");
    private final List<LineRow> rows =
            LINE_COUNTS.stream().map(count -> new LineRow(this::play)).toList();
    private final JLabel message = Ui.named(new Paragraph("", "foreground: $Janggi.muted"), "analysis.message");
    private final JButton allow = Ui.button("analysis.allow", Bundle.allowHints(), () -> session.allowHints(true));
    private final JLabel status =
            Ui.named(TextSizes.small(Ui.label("", "foreground: $Janggi.muted")), "analysis.status");
    private final JComboBox<String> count = countChoice();
    private final JPanel footer = Ui.panel(new BorderLayout(6, 0), status);
    private final Timer updates = new Timer(UPDATE_MILLIS, event -> showProgress());

    private @Nullable LiveSearch search;
    private @Nullable Subject asked;
    private LiveSearch.Progress shown = LiveSearch.Progress.NONE;

    private record Subject(GameState state, int lines, Notation notation, String engine) {}

    public AnalysisWindow() {
        super(USUAL_HEIGHT);
        setName(Bundle.analysis());
        footer.add(count, BorderLayout.EAST);
        List<JComponent> parts = new ArrayList<>(List.of(message, allow));
        parts.addAll(rows);
        add(Ui.named(new ScrollingColumn(Bundle.analysis(), 4, parts.toArray(JComponent[]::new)), "analysis.lines"));
        add(footer, BorderLayout.SOUTH);
        updates.setInitialDelay(UPDATE_MILLIS / 2);
        showLines();
    }

    @Override
    public boolean requestFocusInWindow() {
        return rows.get(0).requestFocusInWindow()
                || allow.requestFocusInWindow()
                || count.requestFocusInWindow()
                || message.requestFocusInWindow();
    }

    @Override
    protected void follow(Snapshot snapshot) {
        if (analyser.isEmpty()) {
            EventQueue.invokeLater(this::close);
            return;
        }
        Optional<String> whyOff = whyOff(snapshot);
        allow.setVisible(snapshot.allowsHelp() && snapshot.exercise().isEmpty() && !snapshot.allowsHints());
        footer.setVisible(whyOff.isEmpty());
        evaluation.setOn(snapshot.allowsHints() && snapshot.stage() != Stage.SETUP);
        if (whyOff.isPresent()) {
            stop();
            say(whyOff.get());
            return;
        }
        Subject subject = new Subject(
                snapshot.state(),
                lineCount(),
                Notation.chosenIn(settings),
                analyser.get().name());
        if (!subject.equals(asked)) {
            ask(subject);
        }
        drawArrows();
    }

    @Override
    protected void stopFollowing() {
        stop();
        evaluation.setOn(false);
    }

    private void stop() {
        asked = null;
        shown = LiveSearch.Progress.NONE;
        if (search != null) {
            search.close();
            search = null;
        }
        updates.stop();
        showLines();
        drawArrows();
    }

    private static Optional<String> whyOff(Snapshot snapshot) {
        if (!snapshot.allowsHelp()) {
            return Optional.of(Bundle.noHelp());
        }
        if (snapshot.stage() == Stage.SETUP) {
            return Optional.of(Bundle.noPosition());
        }
        if (!snapshot.allowsHints()) {
            return Optional.of(snapshot.exercise().isPresent() ? Bundle.inExercise() : Bundle.noHints());
        }
        return snapshot.state().outcome().map(outcome -> Bundle.over());
    }

    private void ask(Subject subject) {
        if (search == null) {
            search = new LiveSearch(analyser.orElseThrow());
        }
        if (rows.stream()
                .anyMatch(
                        row -> row.isAncestorOf(FocusManager.getCurrentManager().getFocusOwner()))) {
            // The rows are about to be hidden, and the arrow keys should go on stepping through the game.
            Windows.activate(Windows.BOARD);
        }
        asked = subject;
        shown = LiveSearch.Progress.NONE;
        search.ask(EFFORT.request(subject.state(), subject.lines(), List.of()));
        showLines();
        status.setText(subject.engine());
        say("");
        updates.restart();
    }

    private void showProgress() {
        Subject subject = asked;
        LiveSearch.Progress progress = search == null ? shown : search.progress();
        if (subject == null || progress.equals(shown)) {
            return;
        }
        shown = progress;
        if (progress.finished()) {
            updates.stop();
        }
        Report report = progress.report();
        if (report == null) {
            say(progress.failure());
        } else {
            status.setText(
                    progress.finished()
                            ? Bundle.thought(subject.engine(), report.depth())
                            : Bundle.thinking(subject.engine(), report.depth()));
        }
        lines().stream().findFirst().ifPresent(best -> evaluation.report(subject.state(), best.score()));
        showLines();
        drawArrows();
    }

    private List<Line> lines() {
        Report report = shown.report();
        return report == null ? List.of() : report.lines();
    }

    private void showLines() {
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).setVisible(index < lines().size());
            if (asked != null && index < lines().size()) {
                rows.get(index).show(asked.state(), lines().get(index), asked.notation());
            }
        }
        fitText();
    }

    /** The Coach's arrows explain a mistake, and would be lost among these. */
    private void drawArrows() {
        List<Shape> shapes = new ArrayList<>();
        if (!arrows.othersAreDrawn()) {
            lines().forEach(line ->
                    shapes.add(BoardArrows.arrow(line.move(), shapes.isEmpty() ? Shape.Tint.GREEN : Shape.Tint.BLUE)));
        }
        arrows.draw(shapes);
    }

    private void play(List<Move> moves) {
        Stage stage = session.snapshot().stage();
        if (stage == Stage.PLAYING || stage == Stage.LOOKING_BACK) {
            say(Bundle.stillRunning());
        } else {
            moves.forEach(session::preview);
        }
    }

    private void say(String words) {
        Ui.say(message, words);
        message.setVisible(!words.isEmpty());
    }

    private int lineCount() {
        int index = LINE_COUNTS.indexOf(settings.get(LINES_SETTING, ""));
        return index < 0 ? USUAL_LINES : index + 1;
    }

    private JComboBox<String> countChoice() {
        JComboBox<String> choice = Ui.styled(TextSizes.small(new JComboBox<>()), "padding: 0,6,0,2");
        IntStream.rangeClosed(1, LINE_COUNTS.size()).forEach(number -> choice.addItem(Bundle.someLines(number)));
        choice.setName("analysis.count");
        choice.getAccessibleContext().setAccessibleName(Bundle.lineCount());
        choice.setSelectedIndex(lineCount() - 1);
        choice.addActionListener(event -> settings.put(LINES_SETTING, LINE_COUNTS.get(choice.getSelectedIndex())));
        return choice;
    }
}
