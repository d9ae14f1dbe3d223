package org.janggi.board.setup;

import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JPanel;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;
import org.janggi.ui.art.PiecesIcon;
import org.janggi.ui.controls.ShortField;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** A name for each side or, at a venue or against an opponent, the one name of the person here. */
@Messages({"# {0} - side", "namePrompt={0}’s name (optional)", "ownNamePrompt=Your name (optional)"})
final class NameRow extends JPanel {
    /** What fits on a card and in a file name. */
    private static final int MAX_NAME_LENGTH = 40;

    private final SetupChoices choices;
    private final Map<Side, ShortField> names = new EnumMap<>(Side.class);
    private final JPanel both = Ui.panel(new GridLayout(1, 0, 8, 0));
    private final ShortField own;

    NameRow(SetupChoices choices) {
        super(new Stack(0));
        this.choices = choices;
        setOpaque(false);
        for (Side side : List.of(Side.HAN, Side.CHO)) {
            ShortField field = new ShortField(
                    Bundle.namePrompt(Names.of(side)),
                    MAX_NAME_LENGTH,
                    name -> choices.names().set(side, name));
            showGeneral(field, side);
            names.put(side, field);
            both.add(Ui.named(field, "setup." + side.name().toLowerCase(Locale.ROOT) + ".name"));
        }
        own = Ui.named(
                new ShortField(Bundle.ownNamePrompt(), MAX_NAME_LENGTH, choices.names()::setOwn), "setup.own.name");
        add(both);
        add(own);
    }

    void refresh() {
        both.setVisible(!choices.isAlone());
        names.forEach((side, field) -> field.showText(choices.names().of(side)));
        own.setVisible(choices.isAlone());
        own.showText(choices.names().own());
        showGeneral(own, choices.ownSide());
    }

    private static void showGeneral(ShortField field, Side side) {
        field.putClientProperty("JTextField.leadingIcon", PiecesIcon.of(new Piece(side, PieceKind.GENERAL), 22));
    }
}
