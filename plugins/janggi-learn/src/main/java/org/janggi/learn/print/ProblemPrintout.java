package org.janggi.learn.print;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.exercise.Problem;
import org.janggi.tactics.exercise.ProblemTheme;
import org.janggi.ui.art.Look;
import org.janggi.ui.art.Picture;
import org.openide.util.NbBundle.Messages;

/**
 * Six problems a page, each with the solver at the bottom, and then the answers on pages of their own.
 *
 * @param firstNumber that of the first problem in its collection
 */
@Messages({
    "# {0} - a collection's title",
    "answersOf=Answers: {0}",
    "# {0} - side",
    "toMove={0} to move",
    "# {0} - side",
    "whiteToMove={0} (white) to move",
    "# {0} - side",
    "blackToMove={0} (black) to move"
})
record ProblemPrintout(String title, List<Problem> problems, int firstNumber, DiagramStyle style, Notation notation)
        implements Printout {
    private static final int ROWS = 3;
    private static final int ON_A_PAGE = 2 * ROWS;
    private static final double GAP = 8;

    @Override
    public List<Page> pages(PageLayout layout) {
        List<Page> pages = new ArrayList<>();
        for (int first = 0; first < problems.size(); first += ON_A_PAGE) {
            pages.add(new Page(layout, title, column(layout, first), column(layout, first + 1)));
        }
        List<Block> answers = new ArrayList<>();
        for (int index = 0; index < problems.size(); index++) {
            Problem problem = problems.get(index);
            String moves = GamePrintout.mainLine(problem.withSolution()).stream()
                    .skip(problem.start().moveCount() + 1)
                    .map(node -> GamePrintout.move(node, notation))
                    .collect(Collectors.joining("  "));
            List<Block> rows = new ArrayList<>(List.of(name(layout, index)));
            rows.addAll(layout.text(moves, PageLayout.PLAIN));
            Block whole = new Block.Group(rows);
            answers.addAll(whole.height() <= layout.columnHeight() ? List.of(whole) : rows);
            answers.add(new Block.Gap(GAP));
        }
        pages.addAll(layout.flow(Bundle.answersOf(title), answers));
        return pages;
    }

    /** Problems are numbered across the page, so a column has every other one. */
    private List<Block> column(PageLayout layout, int first) {
        return IntStream.range(0, ROWS)
                .map(row -> first + 2 * row)
                .filter(index -> index < problems.size())
                .mapToObj(index -> cell(layout, index))
                .toList();
    }

    private Block cell(PageLayout layout, int index) {
        Problem problem = problems.get(index);
        Block caption = new Block.Group(List.of(
                name(layout, index), Block.Row.shortened(task(problem), PageLayout.SMALL, layout.columnWidth())));
        double room = layout.columnHeight() / ROWS - caption.height();
        Block diagram = new Block.Diagram(
                Picture.of(problem.position().pieces()),
                new Look(problem.solver() == Side.HAN, false, notation),
                style,
                Math.min(layout.columnWidth(), (room - GAP) / DiagramStyle.ASPECT));
        return new Block.Group(List.of(caption, diagram, new Block.Gap(room - diagram.height())));
    }

    private Block name(PageLayout layout, int index) {
        String name = (firstNumber + index) + ". " + problems.get(index).title();
        return Block.Row.shortened(name, PageLayout.BOLD, layout.columnWidth());
    }

    /** A pupil is told the length of a mate, as in a book, and no other theme. */
    private String task(Problem problem) {
        String side = Names.of(problem.solver());
        String toMove = style == DiagramStyle.COLOUR
                ? Bundle.toMove(side)
                : problem.solver() == Side.CHO ? Bundle.whiteToMove(side) : Bundle.blackToMove(side);
        return ProblemTheme.mateIn((problem.solution().size() + 1) / 2)
                .filter(problem.themes()::contains)
                .map(mate -> toMove + " · " + mate.title())
                .orElse(toMove);
    }
}
