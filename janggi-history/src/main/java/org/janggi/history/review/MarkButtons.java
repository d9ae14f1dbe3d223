package org.janggi.history.review;

import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.janggi.engine.game.Notes;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** The six marks of a move, of which it has at most one. */
@Messages({
    "good=Good move",
    "mistake=Mistake",
    "brilliant=Brilliant move",
    "blunder=Blunder",
    "interesting=Interesting move",
    "dubious=Dubious move"
})
final class MarkButtons extends JPanel {
    private final List<JToggleButton> buttons = new ArrayList<>();
    private List<Integer> glyphs = List.of();

    MarkButtons(Consumer<List<Integer>> edited) {
        super(new GridLayout(1, 0, 4, 0));
        List<String> meanings = List.of(
                Bundle.good(),
                Bundle.mistake(),
                Bundle.brilliant(),
                Bundle.blunder(),
                Bundle.interesting(),
                Bundle.dubious());
        for (int i = 0; i < meanings.size(); i++) {
            int glyph = i + 1;
            JToggleButton button = new JToggleButton(Notes.MOVE_MARKS.get(i));
            button.setToolTipText(meanings.get(i));
            button.getAccessibleContext().setAccessibleName(meanings.get(i));
            Ui.styled(button, "margin: 3,0,3,0; font: bold; foreground: $Janggi." + Ui.markColorName(glyph));
            button.setRequestFocusEnabled(false);
            button.addActionListener(event -> edited.accept(toggled(glyph)));
            buttons.add(button);
            add(button);
        }
    }

    void show(List<Integer> shown, boolean editable) {
        glyphs = shown;
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setSelected(glyphs.contains(i + 1));
            buttons.get(i).setEnabled(editable);
        }
    }

    private List<Integer> toggled(int glyph) {
        List<Integer> next = new ArrayList<>(glyphs);
        next.removeIf(other -> other >= 1 && other <= buttons.size());
        if (!glyphs.contains(glyph)) {
            next.add(0, glyph);
        }
        return next;
    }
}
