package org.janggi.driver;

import java.awt.Color;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JOptionPane;
import javax.swing.JTextField;

/** A small program for the driver to drive. */
final class SampleWindow {
    public static void main(String[] args) {
        EventQueue.invokeLater(() -> show(String.join(" ", args)));
    }

    private static void show(String greeting) {
        JFrame frame = new JFrame("Sample");
        JLabel said = new JLabel(greeting);
        said.setName("said");
        said.setOpaque(true);
        said.setBackground(Color.ORANGE);
        said.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                said.setText("button " + event.getButton() + (said.contains(event.getPoint()) ? " here" : " away"));
            }
        });
        JTextField field = new JTextField();
        field.setName("field");
        JButton ask = new JButton("Ask");
        ask.addActionListener(event -> said.setText("answer " + JOptionPane.showConfirmDialog(frame, "Sure?")));
        JMenu menu = new JMenu("Game");
        menu.add("Greet…").addActionListener(event -> said.setText("greeted"));
        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(menu);
        frame.setLayout(new GridLayout(0, 1));
        frame.add(said);
        frame.add(field);
        frame.add(ask);
        frame.add(new JList<>(new String[] {"first", "second"}));
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setBounds(100, 100, 400, 300);
        frame.setVisible(true);
    }
}
