package org.janggi.board.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Series;
import org.janggi.engine.session.SeriesGame;
import org.junit.jupiter.api.Test;

class ResultTextTest {
    private final SeriesGame played = new SeriesGame(
            1,
            Game.start(RuleSet.MODERN, Position.start()).withOutcome(Outcome.win(Side.HAN, Ending.RESIGNED)),
            Participant.named("a&b {0}'"),
            new Participant("", 2),
            () -> "Today");

    @Test
    void endsWithTheLinkOnlyIfThereIsOne() {
        Series series = new Series(List.of(played));
        String plain = ResultText.of(played, series, "");

        assertThat(plain.lines())
                .containsExactly(
                        "Janggi: a&b {0}' (Cho) against Player 2 (Han)",
                        "Han wins. Cho resigned. No moves, rules: Modern.",
                        "Series today",
                        "a&b {0}': 0 won, 1 lost, 0 drawn",
                        "Player 2: 1 won, 0 lost, 0 drawn");
        assertThat(ResultText.of(played, series, "https://example.org")).isEqualTo(plain + "\nhttps://example.org");
    }

    @Test
    void aNameAddsNoFieldToTheMail() {
        assertThat(ResultText.mailTo("a&cc=x y\nz").toString()).endsWith("&body=a%26cc%3Dx%20y%0D%0Az");
    }
}
