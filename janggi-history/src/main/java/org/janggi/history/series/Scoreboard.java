package org.janggi.history.series;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.janggi.engine.text.Words;
import org.janggi.ui.controls.Ui;
import org.openide.util.NbBundle.Messages;

/** Two players' wins against each other and their draws, in large figures. A figure has the colour of its player's side. */
@Messages("draws=Draws")
final class Scoreboard extends JPanel {
    Scoreboard() {
        super(new GridLayout(1, 3, 4, 0));
        setName("series.tally");
        setBorder(BorderFactory.createEmptyBorder(4, 8, 6, 8));
    }

    void show(Series series, Participant cho, Participant han) {
        List<SeriesGame> games = series.games().stream()
                .filter(game -> List.of(game.cho(), game.han()).containsAll(List.of(cho, han)))
                .toList();
        // The players keep their places when they change sides.
        boolean choFirst = games.isEmpty() || games.get(0).cho().equals(cho);
        removeAll();
        add(choFirst ? wins(games, cho, "cho") : wins(games, han, "han"));
        add(figure(
                games.stream().filter(game -> game.outcome().winner() == null).count(), Bundle.draws(), "muted"));
        add(choFirst ? wins(games, han, "han") : wins(games, cho, "cho"));
        revalidate();
        repaint();
    }

    private static JPanel wins(List<SeriesGame> games, Participant player, String color) {
        long wins = games.stream()
                .filter(game -> {
                    Side winner = game.outcome().winner();
                    return winner != null && game.participant(winner).equals(player);
                })
                .count();
        return figure(wins, Words.name(player), color);
    }

    private static JPanel figure(long count, String caption, String color) {
        JLabel number = Ui.label(Long.toString(count), "font: bold 215%; foreground: $Janggi." + color);
        JLabel name = Ui.label(caption, "font: -1; foreground: $Janggi.muted");
        Stream.of(number, name).forEach(label -> label.setHorizontalAlignment(JLabel.CENTER));
        JPanel figure = Ui.panel(new BorderLayout(), number);
        figure.add(name, BorderLayout.SOUTH);
        return figure;
    }
}
