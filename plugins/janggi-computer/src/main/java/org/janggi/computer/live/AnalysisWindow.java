package org.janggi.computer.live;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import org.janggi.computer.analysis.Limits;
import org.janggi.computer.analysis.Line;
import org.janggi.computer.analysis.Report;
import org.janggi.computer.analysis.Score;
import org.janggi.computer.engines.Analysts;
import org.janggi.computer.lines.LineText;
import org.janggi.computer.lines.Lines;
import org.janggi.computer.panels.FollowingWindow;
import org.janggi.computer.panels.Parts;
import org.janggi.computer.review.Puzzle;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.jspecify.annotations.Nullable;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionReferences;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/** What the engine makes of the position on the board. It thinks only while it can be seen. */
@TopComponent.Description(preferredID = "Analysis", persistenceType = TopComponent.PERSISTENCE_ALWAYS)
@TopComponent.Registration(mode = "series", openAtStartup = false, position = 400)
@TopComponent.OpenActionRegistration(displayName = "#analysis", preferredID = "Analysis")
@ActionID(category = "Window", id = "org.janggi.computer.AnalysisWindow")
@ActionReferences({
    @ActionReference(path = "Menu/Window", position = 520),
    @ActionReference(path = "Shortcuts", name = "D-6")
})
@Messages({
    "analysis=Analysis",
    "lineCount=Number of lines",
    "# {0} - from 1 to 5",
    "someLines={0,choice,1#1 line|1<{0} lines}",
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thinking=Depth {1}… · {0}",
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thought=Depth {1} · {0}",
    "noHelp=Analysis is off while you play someone elsewhere. It is back when the game ends.",
    "noPosition=Start or open a game to see the best moves.",
    "inPuzzle=Analysis is off while you retry your mistakes.",
    "over=The game is over here. Go back a move to see the best lines.",
    "stillRunning=A game in progress has no variations. Lines can be played once it is over."
})
public final class AnalysisWindow extends FollowingWindow {
    private static final String ARROWS = "analysis";
    private static final String LINES_SETTING = "analysis.lines";
    private static final List<String> LINE_COUNTS = List.of("1", "2", "3", "4", "5");
    private static final int USUAL_LINES = 3;
    private static final int LONGEST_LINE = 12;
    private static final int UPDATE_MILLIS = 200;
    private static final Limits EFFORT = Limits.NONE.millis(30_000);

    private final ChanceBar bar = new ChanceBar();
    private final LineList lines = new LineList(this::play);
    private final JLabel status = Parts.label("analysis.status", "foreground: $Janggi.muted");
    private final JTextArea message = Parts.paragraph("analysis.message", "muted");
    private final JComboBox<String> count = new JComboBox<>();
    private final Timer updates = new Timer(UPDATE_MILLIS, event -> showNews());
    private @Nullable Thinker thinker;
    private @Nullable Question asked;
    private Thinker.News shown = Thinker.News.NONE;

    private record Question(GameState state, int lines, Notation notation, String engine) {}

    public AnalysisWindow() {
        setName(Bundle.analysis());
        IntStream.rangeClosed(1, LINE_COUNTS.size()).forEach(number -> count.addItem(Bundle.someLines(number)));
        count.setName("analysis.count");
        count.getAccessibleContext().setAccessibleName(Bundle.lineCount());
        count.setSelectedIndex(lineCount() - 1);
        count.addActionListener(event -> settings.put(LINES_SETTING, LINE_COUNTS.get(count.getSelectedIndex())));
        JScrollPane scrolling = new JScrollPane(lines);
        scrolling.setBorder(BorderFactory.createEmptyBorder());
        scrolling.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        JPanel foot = Parts.panel(new BorderLayout(6, 4), status);
        foot.add(count, BorderLayout.EAST);
        foot.add(message, BorderLayout.NORTH);
        add(bar, BorderLayout.NORTH);
        add(scrolling);
        add(foot, BorderLayout.SOUTH);
        updates.setInitialDelay(UPDATE_MILLIS / 2);
    }

    @Override
    public boolean requestFocusInWindow() {
        return lines.requestFocusInWindow();
    }

    @Override
    protected void follow(Snapshot snapshot) {
        Optional<String> hindrance = hindrance(snapshot);
        if (hindrance.isPresent()) {
            rest();
            say(hindrance.get());
            return;
        }
        Question question =
                new Question(snapshot.state(), lineCount(), Notation.chosenIn(settings), Analysts.title(settings));
        if (!question.equals(asked)) {
            ask(question);
        }
    }

    @Override
    protected void rest() {
        Question dropped = asked;
        asked = null;
        dismissThinker();
        updates.stop();
        bar.setVisible(false);
        status.setText("");
        lines.show(List.of());
        if (dropped != null) {
            session.suggest(ARROWS, dropped.state(), List.of());
        }
    }

    private static Optional<String> hindrance(Snapshot snapshot) {
        if (!snapshot.allowsHelp()) {
            return Optional.of(Bundle.noHelp());
        }
        if (snapshot.stage() == Stage.SETUP) {
            return Optional.of(Bundle.noPosition());
        }
        if (Puzzle.isOnView(snapshot)) {
            return Optional.of(Bundle.inPuzzle());
        }
        return snapshot.state().outcome().map(outcome -> Bundle.over());
    }

    private void ask(Question question) {
        if (thinker == null) {
            thinker = new Thinker(() -> Analysts.open(settings));
        }
        asked = question;
        shown = Thinker.News.NONE;
        thinker.ask(question.state(), EFFORT.lines(question.lines()));
        lines.show(List.of());
        status.setText(Bundle.thinking(question.engine(), 0));
        say("");
        updates.restart();
    }

    private void dismissThinker() {
        if (thinker != null) {
            thinker.close();
            thinker = null;
        }
    }

    private void showNews() {
        Question question = asked;
        Thinker.News news = thinker == null ? shown : thinker.news();
        if (question == null || news.equals(shown)) {
            return;
        }
        shown = news;
        if (news.finished()) {
            updates.stop();
        }
        Report report = news.report();
        if (report == null) {
            status.setText(question.engine());
            say(news.failure());
        } else {
            status.setText(
                    news.finished()
                            ? Bundle.thought(question.engine(), report.depth())
                            : Bundle.thinking(question.engine(), report.depth()));
        }
        showLines(question, report == null ? List.of() : report.lines());
    }

    private void showLines(Question question, List<Line> found) {
        GameState state = question.state();
        List<LineList.Row> rows = new ArrayList<>();
        List<Shape> arrows = new ArrayList<>();
        for (Line line : found) {
            List<Move> moves = LineText.playable(state, line.moves(), LONGEST_LINE);
            Score forCho = LineText.forCho(line.score(), state.sideToMove());
            rows.add(new LineList.Row(forCho, moves, LineText.moves(state, moves, question.notation())));
            arrows.add(new Shape(
                    line.move().from(), line.move().to(), arrows.isEmpty() ? Shape.Tint.GREEN : Shape.Tint.BLUE));
        }
        lines.show(rows);
        bar.setVisible(!rows.isEmpty());
        rows.stream().findFirst().ifPresent(best -> bar.show(best.forCho()));
        session.suggest(ARROWS, state, arrows);
    }

    private void play(List<Move> moves) {
        session.send(Command.REVIEW);
        Snapshot snapshot = session.snapshot();
        if (snapshot.study().isEmpty()) {
            say(Bundle.stillRunning());
            return;
        }
        session.edit(game -> Lines.add(game, snapshot.cursor(), moves));
        List<Move> toFirst = Stream.concat(
                        snapshot.state().moves().stream(), moves.stream().limit(1))
                .toList();
        session.show(Lines.find(session.snapshot().game(), toFirst));
    }

    private int lineCount() {
        int index = LINE_COUNTS.indexOf(settings.get(LINES_SETTING, ""));
        return index < 0 ? USUAL_LINES : index + 1;
    }

    private void say(String words) {
        message.setText(words);
        message.setVisible(!words.isEmpty());
    }
}
