package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.engine.rules.Games.move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.janggi.engine.game.Game;
import org.janggi.engine.remote.Company;
import org.janggi.engine.remote.Gathering;
import org.janggi.engine.remote.RemoteGame;
import org.janggi.engine.remote.RemotePlayer;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Refusal;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Participant;
import org.janggi.engine.session.Stage;
import org.junit.jupiter.api.Test;

/** The session with a referee that the test plays by hand. */
class RemoteTest extends SessionFixture implements RemotePlayer {
    private static final Game NEW = Game.start(RuleSet.CAPTURE, Position.start());

    private final List<Object> heard = new ArrayList<>();

    @Override
    public void choose(Setup setup) {
        heard.add(setup);
    }

    @Override
    public void play(Move move) {
        heard.add(move);
    }

    @Override
    public void send(Command command) {
        heard.add(command);
    }

    @Override
    public void leave() {
        heard.add("leave");
    }

    @Test
    void aSetupIsPassedOnOnlyInItsTurn() {
        session.report(this, new Gathering(company(Side.CHO), RuleSet.CAPTURE, null, Map.of(), Side.HAN));
        session.choose(Setup.HEHE);
        session.report(
                this, new Gathering(company(Side.CHO), RuleSet.CAPTURE, null, Map.of(Side.HAN, Setup.HEHE), Side.CHO));
        session.choose(Setup.EHHE);
        session.send(Command.NEW_GAME);
        assertThat(heard).containsExactly(Setup.EHHE, "leave");
        assertThat(now().gathering()).isEmpty();
    }

    @Test
    void onlyAReportChangesTheGame() {
        report(Side.CHO, "1", NEW);
        session.play(move("a4a5"));
        session.send(Command.RESIGN);
        session.send(Command.OFFER_DRAW);
        assertThat(heard).containsExactly(move("a4a5"), Command.RESIGN);
        assertThat(now().game()).isSameAs(NEW);
        assertThat(now().allowsHelp()).isFalse();
    }

    @Test
    void aResultCountsOnceHoweverOftenItIsReported() {
        Game drawn = NEW.withOutcome(Outcome.draw(Ending.AGREED));
        report(Side.CHO, "1", NEW);
        report(Side.CHO, "1", drawn);
        session.send(Command.REVIEW);
        report(Side.CHO, "1", drawn);
        assertThat(now().stage()).isEqualTo(Stage.REVIEW);
        assertThat(now().series().games()).hasSize(1);
        assertThat(now().allowsHelp()).isTrue();
        report(Side.HAN, "2", drawn);
        assertThat(now().stage()).isEqualTo(Stage.RESULT);
        assertThat(now().series().games()).hasSize(2);
    }

    @Test
    void aSpectatorCannotMoveAndIsNotPulledOutOfARecord() {
        report(null, "1", NEW);
        assertThat(session.play(move("a4a5"))).contains(Refusal.WATCHING);
        session.open(() -> "file", NEW);
        report(null, "2", NEW);
        assertThat(now().stage()).isEqualTo(Stage.REVIEW);
        session.play(move("a4a5"));
        assertThat(heard).isEmpty();
    }

    private void report(Side seat, String id, Game game) {
        session.report(this, new RemoteGame(company(seat), id, game, null, null, true, Set.of(Command.RESIGN)));
    }

    private static Company company(Side seat) {
        return new Company(seat, Participant.named("Ann"), Participant.named("Bo"), Map.of());
    }
}
