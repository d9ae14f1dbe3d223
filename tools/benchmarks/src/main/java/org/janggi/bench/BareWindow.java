package org.janggi.bench;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridBagLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;

/** The peer for whatever has a window: the least that Swing can do. A press recolours a piece-sized square. */
final class BareWindow {
    static final String PANEL = "panel";

    private BareWindow() {}

    public static void main(String[] args) {
        EventQueue.invokeLater(BareWindow::show);
    }

    private static void show() {
        JPanel panel = new JPanel();
        panel.setName(PANEL);
        panel.setPreferredSize(new Dimension(54, 54));
        panel.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                panel.setBackground(Color.BLACK.equals(panel.getBackground()) ? Color.WHITE : Color.BLACK);
                panel.paintImmediately(panel.getVisibleRect());
                panel.getToolkit().sync();
            }
        });
        JFrame frame = new JFrame("Bare window");
        frame.setLayout(new GridBagLayout());
        frame.add(panel);
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setSize(1200, 660);
        frame.setVisible(true);
    }
}
