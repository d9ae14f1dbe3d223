package org.janggi.board.play;

import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.board.access.TabOrder;
import org.janggi.board.cards.PlayerCard;
import org.janggi.board.options.ViewOptions;
import org.janggi.board.scene.BoardView;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Stage;
import org.janggi.engine.text.Notation;
import org.janggi.engine.text.Words;
import org.janggi.ui.art.Look;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** The board with its cards and messages. The tool bar and the overlay are given to it, and it only places them. */
@Messages({"# {0} - rule set", "rulesCaption=Rules: {0}"})
public final class PlayView extends JPanel {
    private final Session session;
    private final ViewOptions options;
    private final BoardView board = new BoardView();
    private final PlayerCard choCard = new PlayerCard(Side.CHO);
    private final PlayerCard hanCard = new PlayerCard(Side.HAN);
    private final JLabel caption = Ui.named(Ui.label("", "foreground: $Janggi.muted; font: -1"), "rules");
    private final StatusPanel status;
    private final BoardPresenter presenter;
    private final TypedLine typed;
    private final PlayLayout layout;
    private Look look = Look.PLAIN;

    public PlayView(
            Session session, ViewOptions options, PlayerShapes playerShapes, JComponent toolBar, JComponent overlay) {
        super(null);
        this.session = session;
        this.options = options;
        status = new StatusPanel(session);
        presenter = new BoardPresenter(session, options, playerShapes, board, status::show);
        typed = new TypedLine(board, this::showTyped);
        layout = new PlayLayout(board, overlay, status, toolBar, caption);
        board.listen(presenter);
        board.cursor().whenAppearing(typed::take);
        TabOrder.set(this, board, overlay, status, toolBar);
        board.composeWith(new ImeBridge(board, typed));
        setName("play");
        setOpaque(false);
        for (JComponent part : new JComponent[] {overlay, board, hanCard, status, choCard, toolBar, caption}) {
            add(part);
        }
        bindKeys();
    }

    public void show(Snapshot snapshot) {
        Look next = options.look(snapshot);
        if (!next.equals(look)) {
            look = next;
            revalidate();
        }
        presenter.show(snapshot);
        choCard.show(snapshot, look.turns(Side.CHO));
        hanCard.show(snapshot, look.turns(Side.HAN));
        status.show(snapshot);
        caption.setText(Bundle.rulesCaption(Words.name(snapshot.game().rules())));
        caption.setToolTipText(Words.summary(snapshot.game().rules()));
    }

    /** Forgets what was typed for another game, and where the cursor was. */
    public void clearInput() {
        typed.take();
        board.cursor().reset();
    }

    public void announce(Supplier<String> lines) {
        board.announce(lines);
    }

    @Override
    public boolean requestFocusInWindow() {
        return board.requestFocusInWindow();
    }

    @Override
    public void addNotify() {
        super.addNotify();
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventPostProcessor(typed);
    }

    @Override
    public void removeNotify() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventPostProcessor(typed);
        super.removeNotify();
    }

    @Override
    public void doLayout() {
        boolean hanOnTop = look.top() == Side.HAN;
        layout.arrange(getSize(), hanOnTop ? hanCard : choCard, hanOnTop ? choCard : hanCard);
    }

    /** A changed message lays out this view, and not the whole window. */
    @Override
    public boolean isValidateRoot() {
        return true;
    }

    /** The overlay lies over the board. */
    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }

    private void bindKeys() {
        Ui.bind(this, "ENTER", this::playTyped);
        Ui.bind(this, "BACK_SPACE", typed::deleteLast);
        Ui.bind(this, "ESCAPE", this::cancel);
        Ui.bind(board, "PAGE_UP", () -> session.send(Command.PREVIOUS));
        Ui.bind(board, "PAGE_DOWN", () -> session.send(Command.NEXT));
        Ui.bind(board, "shift ENTER", () -> board.cursor().point().ifPresent(presenter::drawTo));
        Ui.bind(board, "HOME", () -> session.send(Command.FIRST));
        Ui.bind(board, "END", () -> session.send(Command.LAST));
    }

    /** Typing puts the cursor away, so that Enter plays the typed move and a spare one does nothing. */
    private void showTyped(String text) {
        status.showTyped(text);
        if (!text.isEmpty()) {
            board.cursor().hide();
        }
    }

    private void playTyped() {
        String text = typed.take();
        if (!text.isEmpty()) {
            List<Move> meanings = Notation.meanings(session.snapshot().state(), text);
            if (meanings.size() == 1) {
                presenter.attempt(meanings.get(0));
            } else {
                StatusMessage message = StatusMessage.notUnderstood(text, meanings, options.notation());
                status.show(message);
                board.announce(message::text);
            }
        }
    }

    private void cancel() {
        typed.take();
        presenter.cancel();
        if (session.snapshot().stage() == Stage.LOOKING_BACK) {
            session.send(Command.RETURN);
        } else {
            session.send(Command.REVIEW);
        }
    }
}
