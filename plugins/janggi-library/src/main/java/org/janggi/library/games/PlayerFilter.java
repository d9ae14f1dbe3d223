package org.janggi.library.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.janggi.engine.text.Words;
import org.janggi.library.query.Condition;
import org.janggi.library.query.GameCatalogue;
import org.janggi.library.service.LatestQuery;
import org.janggi.library.service.LibraryService;
import org.janggi.ui.controls.ShortField;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.WrapLayout;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle.Messages;

/** Part of a name finds every player who has it. The names offered below the filters each find that player alone. */
@Messages({
    "filterPlayer=Player",
    "suggestions=Just one player:",
    "# {0} - a name",
    "# {1} - the number of games",
    "suggestion={0} ({1})",
    "# {0} - a name",
    "pageOf=Page of {0}"
})
final class PlayerFilter {
    private static final int MOST_SUGGESTIONS = 6;

    final FilterField field;
    final JPanel suggestions = Ui.named(Ui.panel(new WrapLayout(6, 0)), "games.suggestions");

    private final ShortField box = FilterField.textBox(11, this::typed);
    private final LatestQuery search;
    private final Runnable onChange;
    private final Consumer<String> showPage;
    private @Nullable String chosen;

    PlayerFilter(LibraryService library, Runnable onChange, Consumer<String> showPage) {
        search = new LatestQuery(library);
        this.onChange = onChange;
        this.showPage = showPage;
        field = new FilterField("games.player", Bundle.filterPlayer(), box, this::term, this::clear);
        Ui.bind(box, "DOWN", () -> firstButton().ifPresent(JButton::requestFocusInWindow));
        box.addActionListener(enter -> firstButton().ifPresent(button -> button.doClick(0)));
    }

    private Optional<FilterField.Term> term() {
        String text = box.getText().strip();
        return Optional.of(new FilterField.Term(
                        text, chosen == null ? new Condition.NameContains(text) : new Condition.NameIs(chosen)))
                .filter(term -> !text.isEmpty());
    }

    private void clear() {
        chosen = null;
        box.showText("");
        offer(List.of());
    }

    private void typed() {
        chosen = null;
        onChange.run();
        suggest();
    }

    /** Offers the names that the library has now. */
    void suggest() {
        if (chosen != null) {
            return;
        }
        String part = box.getText();
        search.ask(
                library -> part.isBlank()
                        ? List.<GameCatalogue.Suggestion>of()
                        : library.catalogue().suggest(part, MOST_SUGGESTIONS),
                names -> {
                    List<JComponent> parts = new ArrayList<>();
                    names.forEach(name -> parts.add(Ui.button(
                            Bundle.suggestion(Words.playerName(name.name()), name.games()),
                            () -> choose(name.name()))));
                    if (!parts.isEmpty()) {
                        parts.add(0, Ui.label(Bundle.suggestions(), "foreground: $Janggi.muted"));
                    }
                    offer(parts);
                });
    }

    private void choose(String name) {
        chosen = name;
        box.showText(Words.playerName(name));
        box.requestFocusInWindow();
        offer(List.of(Ui.styled(
                Ui.button("games.page", Bundle.pageOf(Words.playerName(name)), () -> showPage.accept(name)),
                "foreground: $Janggi.accentText")));
        onChange.run();
    }

    private void offer(List<? extends JComponent> parts) {
        search.cancel();
        suggestions.removeAll();
        parts.forEach(suggestions::add);
        suggestions.revalidate();
        suggestions.repaint();
    }

    private Optional<JButton> firstButton() {
        return Stream.of(suggestions.getComponents())
                .filter(JButton.class::isInstance)
                .map(JButton.class::cast)
                .findFirst();
    }
}
