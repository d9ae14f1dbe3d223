package org.janggi.board.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.session.Entrant;
import org.janggi.engine.session.GamePlan;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Session;
import org.janggi.engine.state.DefaultSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusMessageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CAPTURE    | 4k4/9/9/9/9/9/9/9/R8/3K5 w 99 99  | a2a3  | ''",
                "CAPTURE    | 4k4/9/9/9/9/9/9/9/R8/3K5 w        | a2a10 | Check!",
                "CAPTURE    | 4k4/9/9/9/9/9/9/9/R8/3K5 w        | d1e1  | Bikjang! Break it with this move, or the game is drawn",
                "TOURNAMENT | 4k4/9/9/9/9/9/9/9/R8/3K5 w        | d1e1  | Bikjang! Break it, or pass and the points decide",
                "MODERN     | 4k4/9/9/9/9/9/9/9/R8/3K5 w        | d1e1  | ''",
                "MODERN     | 4k4/9/9/9/9/9/9/9/R8/3K5 w        | d1d1  | Cho passed. A second pass and the points decide",
                "MODERN     | 4k4/9/9/9/9/9/9/9/R8/3K5 w 0 100  | a2a3  | One more move and the points decide",
                "CHECKMATE  | 4k4/9/9/9/9/9/9/9/R8/3K5 w 99 99  | a2a3  | 20 more moves without a capture and the game is drawn",
                "TOURNAMENT | 4k4/9/9/9/9/9/9/9/R8/3K5 w 94 99  | a2a3  | 5 more moves without a capture and the points decide",
                "CAPTURE    | 4k4/9/9/9/9/9/9/3pp4/2pNBp3/3KNp3 b | e10e9 | Cho has no move, and passed automatically"
            })
    void saysWhatFollowsUnderEachRuleSet(RuleSet rules, String fen, String move, String expected) {
        Session session = new DefaultSession();
        Entrant person = Entrant.person(Participant.named(""), Setup.HEHE);
        session.start(GamePlan.of(rules, person, person).from(Position.ofFen(fen)));

        assertThat(session.play(Move.parse(move).orElseThrow())).isEmpty();
        assertThat(StatusMessage.about(session.snapshot()).text()).isEqualTo(expected);
    }
}
