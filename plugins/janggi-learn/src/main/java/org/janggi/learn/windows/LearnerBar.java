package org.janggi.learn.windows;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.learn.progress.Learner;
import org.janggi.learn.progress.Learners;
import org.janggi.ui.controls.ShortField;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.dialogs.Dialogs;
import org.janggi.ui.layout.WrapLayout;
import org.openide.util.NbBundle.Messages;

/** Chooses, adds, renames and removes learners. */
@Messages({
    "learner=Learner:",
    "addLearner=New learner…",
    "renameLearner=Rename…",
    "removeLearner=Remove…",
    "learnerTitle=Learner",
    "learnerName=Name:",
    "# {0} - a name",
    "nameTaken=There is a learner called {0} already.",
    "# {0} - a name",
    "removeQuestion=Remove {0}, with all their progress? This cannot be undone.",
    "remove=Remove"
})
final class LearnerBar extends JPanel {
    private final Learners learners;
    private final JComboBox<String> choice = Ui.named(new JComboBox<>(), "learn.learner");
    private final JButton remove = Ui.button("learn.remove", Bundle.removeLearner(), this::remove);
    private List<Learner> listed = List.of();
    private boolean updating;

    LearnerBar(Learners learners) {
        super(new WrapLayout(6, 0));
        this.learners = learners;
        setOpaque(false);
        choice.setRenderer(Ui.plain(new DefaultListCellRenderer()));
        choice.setPrototypeDisplayValue("M".repeat(12));
        choice.addActionListener(event -> {
            if (!updating && choice.getSelectedIndex() >= 0) {
                learners.choose(listed.get(choice.getSelectedIndex()).number());
            }
        });
        JLabel label = Ui.label(Bundle.learner(), "");
        label.setLabelFor(choice);
        add(label);
        add(choice);
        add(Parts.link(
                Ui.button("learn.add", Bundle.addLearner(), () -> askName("").ifPresent(learners::add))));
        add(Parts.link(Ui.button("learn.rename", Bundle.renameLearner(), this::rename)));
        add(Parts.link(remove));
    }

    void update() {
        List<Learner> all = learners.all();
        updating = true;
        if (!names(all).equals(names(listed))) {
            choice.setModel(new DefaultComboBoxModel<>(names(all).toArray(String[]::new)));
        }
        listed = all;
        choice.setSelectedIndex(all.stream()
                .map(Learner::number)
                .toList()
                .indexOf(learners.current().number()));
        updating = false;
        remove.setVisible(all.size() > 1);
    }

    private void rename() {
        Learner learner = learners.current();
        askName(learner.name()).ifPresent(name -> learners.change(learner.number(), before -> before.named(name)));
    }

    private void remove() {
        Learner learner = learners.current();
        if (Dialogs.confirm(Bundle.learnerTitle(), Bundle.removeQuestion(Learners.nameOf(learner)), Bundle.remove())) {
            learners.remove(learner.number());
        }
    }

    private Optional<String> askName(String present) {
        ShortField field = Ui.named(new ShortField("", Learner.LONGEST_NAME, typed -> {}), "learn.name");
        field.showText(present);
        field.selectAll();
        FieldsDialog form = new FieldsDialog(Bundle.learnerTitle()).with(Bundle.learnerName(), field);
        Supplier<String> name = () -> field.getText().strip();
        boolean agreed = form.ask(() -> names(learners.all()).stream()
                .filter(other -> other.equalsIgnoreCase(name.get()) && !other.equals(present))
                .findFirst()
                .map(Bundle::nameTaken));
        return agreed && !name.get().isEmpty() ? Optional.of(name.get()) : Optional.empty();
    }

    private static List<String> names(List<Learner> learners) {
        return learners.stream().map(Learners::nameOf).toList();
    }
}
