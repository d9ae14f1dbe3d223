package org.janggi.board;

import java.awt.Dimension;
import java.awt.Graphics;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.janggi.ui.controls.Paragraph;
import org.janggi.ui.controls.Ui;
import org.janggi.ui.layout.Stack;
import org.openide.util.NbBundle.Messages;

/** Trouble that the player should know of, above the setup and the board alike. It takes no focus and stops no game. */
@Messages("dismiss=Dismiss")
final class NoticeBar extends JPanel {
    private static final int STRIPE = 4;

    private final Paragraph text = Ui.named(new Paragraph("", SwingConstants.LEFT, "font: bold"), "notice.text");
    private final JButton dismiss;

    NoticeBar(Session session) {
        super(null);
        setName("notice");
        setVisible(false);
        Ui.styled(this, "background: mix($Janggi.warning,$Janggi.background,18%)");
        dismiss = Ui.button(Bundle.dismiss(), () -> session.send(Command.DISMISS_NOTICE));
        add(text);
        add(dismiss);
    }

    void show(Snapshot snapshot) {
        text.setText(snapshot.notice().orElse(""));
        setVisible(snapshot.notice().isPresent());
    }

    @Override
    public Dimension getPreferredSize() {
        int textHeight = Stack.heightAt(text, textWidth());
        return new Dimension(getWidth(), Math.max(textHeight, dismiss.getPreferredSize().height) + 12);
    }

    @Override
    public void doLayout() {
        Dimension button = dismiss.getPreferredSize();
        int textHeight = Stack.heightAt(text, textWidth());
        text.setBounds(STRIPE + 12, (getHeight() - textHeight) / 2, textWidth(), textHeight);
        dismiss.setBounds(
                getWidth() - button.width - 12, (getHeight() - button.height) / 2, button.width, button.height);
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        g.setColor(Ui.color("warning"));
        g.fillRect(0, 0, STRIPE, getHeight());
    }

    private int textWidth() {
        return getWidth() - STRIPE - dismiss.getPreferredSize().width - 36;
    }
}
