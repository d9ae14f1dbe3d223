package org.janggi.learn.print;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import org.janggi.engine.text.Notation;
import org.janggi.tactics.exercise.Problem;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** The first and the last of a collection's problems to print. */
@Messages({"firstProblem=From problem", "lastProblem=To problem"})
final class RangeChoices implements PrintChoices {
    /** Ten pages. Nobody wants a large collection printed whole by a slip. */
    private static final int AT_FIRST = 60;

    private final String title;
    private final List<Problem> problems;
    private final SpinnerNumberModel first;
    private final SpinnerNumberModel last;

    RangeChoices(String title, List<Problem> problems) {
        this.title = title;
        this.problems = problems;
        first = new SpinnerNumberModel(1, 1, problems.size(), 1);
        last = new SpinnerNumberModel(Math.min(AT_FIRST, problems.size()), 1, problems.size(), 1);
    }

    @Override
    public JComponent controls(Runnable changed) {
        JPanel rows = Ui.panel(new GridLayout(0, 2, 8, 8));
        addRow(rows, Bundle.firstProblem(), Ui.named(new JSpinner(first), "print.first"), changed);
        addRow(rows, Bundle.lastProblem(), Ui.named(new JSpinner(last), "print.last"), changed);
        JPanel top = Ui.panel(new BorderLayout());
        top.add(rows, BorderLayout.NORTH);
        return top;
    }

    @Override
    public Printout printout(DiagramStyle style, Notation notation) {
        int from = first.getNumber().intValue();
        int to = Math.max(from, last.getNumber().intValue());
        return new ProblemPrintout(title, problems.subList(from - 1, to), from, style, notation);
    }

    private static void addRow(JPanel rows, String name, JSpinner spinner, Runnable changed) {
        JLabel label = Ui.label(name, "");
        label.setLabelFor(spinner);
        spinner.addChangeListener(event -> changed.run());
        rows.add(label);
        rows.add(spinner);
    }
}
