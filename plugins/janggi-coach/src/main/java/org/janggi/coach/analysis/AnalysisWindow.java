package org.janggi.coach.analysis;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import org.janggi.coach.ui.FollowingWindow;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.review.Effort;
import org.janggi.tactics.review.LineText;
import org.janggi.tactics.review.Lines;
import org.janggi.tactics.review.Puzzle;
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
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thinking={0}\nThinking at depth {1}",
    "# {0} - the engine's name",
    "# {1} - a number of moves",
    "thought={0}\nDone at depth {1}",
    "noHelp=Analysis is off while you play someone elsewhere. It is back when the game ends.",
    "noPosition=Start or open a game to see the best moves.",
    "inPuzzle=Analysis is off while you retry your mistakes.",
    "over=The game is over here. Go back a move to see the best lines.",
    "stillRunning=A game in progress has no variations. Lines can be played once it is over."
})
public final class AnalysisWindow extends FollowingWindow {
    private static final String ARROWS = "analysis";
    private static final int LONGEST_LINE = 12;
    private static final int UPDATE_MILLIS = 200;
    private static final Effort EFFORT = Effort.ofMillis(30_000);

    private final ChanceBar bar = new ChanceBar();
    private final LineList lines = new LineList(this::play);
    private final Footer footer = new Footer(settings);
    private final Timer updates = new Timer(UPDATE_MILLIS, event -> showNews());
    private @Nullable LiveSearch search;
    private @Nullable Question asked;
    private LiveSearch.News shown = LiveSearch.News.NONE;

    private record Question(GameState state, int lines, Notation notation, String engine) {}

    public AnalysisWindow() {
        setName(Bundle.analysis());
        JScrollPane scrolling = new JScrollPane(lines);
        scrolling.setBorder(BorderFactory.createEmptyBorder());
        scrolling.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        add(bar, BorderLayout.NORTH);
        add(scrolling);
        add(footer, BorderLayout.SOUTH);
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
            footer.say(hindrance.get());
            return;
        }
        Question question =
                new Question(snapshot.state(), footer.lineCount(), Notation.chosenIn(settings), analyser.name());
        if (!question.equals(asked)) {
            ask(question);
        }
    }

    @Override
    protected void rest() {
        Question dropped = asked;
        asked = null;
        endSearch();
        updates.stop();
        bar.setVisible(false);
        footer.showStatus("");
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
        if (search == null) {
            search = new LiveSearch(() -> analyser.open());
        }
        asked = question;
        shown = LiveSearch.News.NONE;
        search.ask(EFFORT.request(question.state(), question.lines(), List.of()));
        lines.show(List.of());
        footer.showStatus(Bundle.thinking(question.engine(), 0));
        footer.say("");
        updates.restart();
    }

    private void endSearch() {
        if (search != null) {
            search.close();
            search = null;
        }
    }

    private void showNews() {
        Question question = asked;
        LiveSearch.News news = search == null ? shown : search.news();
        if (question == null || news.equals(shown)) {
            return;
        }
        shown = news;
        if (news.finished()) {
            updates.stop();
        }
        Report report = news.report();
        if (report == null) {
            footer.showStatus(question.engine());
            footer.say(news.failure());
        } else {
            footer.showStatus(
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
            footer.say(Bundle.stillRunning());
            return;
        }
        session.edit(game -> Lines.add(game, snapshot.cursor(), moves));
        List<Move> toFirst = Stream.concat(
                        snapshot.state().moves().stream(), moves.stream().limit(1))
                .toList();
        session.show(Lines.find(session.snapshot().game(), toFirst));
    }
}
