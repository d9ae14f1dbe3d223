package org.janggi.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.engine.rules.Games.move;

import java.util.List;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StudyTest extends SessionFixture {
    private static final Outcome RESULT = Outcome.win(Side.HAN, Ending.RESIGNED);
    private static final Origin FILE = () -> "a file";
    private static final Game RECORD = Game.start(RuleSet.MODERN, Position.start())
            .play(move("a4a5"))
            .play(move("a7b7"))
            .withOutcome(RESULT);

    @BeforeEach
    void open() {
        session.start(together(RuleSet.CAPTURE));
        play("c4c5");
        session.open(FILE, RECORD);
    }

    @Test
    void theRecordsOwnMoveIsFollowedAndAnotherStartsAVariation() {
        play("a4a5");
        assertThat(now().unsaved()).isEmpty();

        play("i7i6", "i4i5");
        assertThat(now().cursor()).isEqualTo(Cursor.mainLine(1).child(1).child(0));
        assertThat(moves()).isEqualTo("a4a5 a7b7");
    }

    @Test
    void playingOnAfterTheResultLeavesTheMainLineAlone() {
        send(Command.LAST);
        assertThat(now().allows(Command.DELETE_FROM_HERE)).isFalse();
        play("i4i5");

        assertThat(now().state().moves()).hasToString("[a4a5, a7b7, i4i5]");
        assertThat(moves()).isEqualTo("a4a5 a7b7");
    }

    @Test
    void linesArePromotedAndDeletedWithUndoAndTheResultStays() {
        play("a4a5", "e9e9", "e2e2");
        send(Command.PROMOTE_LINE);
        assertThat(moves()).isEqualTo("a4a5 e9e9 e2e2");
        assertThat(now().cursor()).isEqualTo(Cursor.mainLine(3));
        assertThat(now().game().outcome()).contains(RESULT);

        send(Command.UNDO, Command.DELETE_LINE);
        assertThat(now().game().nodeAt(now().cursor()).children()).hasSize(1);
        send(Command.UNDO, Command.UNDO, Command.UNDO);
        assertThat(now().game()).isSameAs(RECORD);
        assertThat(now().unsaved()).isEmpty();
    }

    @Test
    void typingACommentIsOneStepToUndo() {
        List.of("g", "go", "good").forEach(text -> session.annotate(Notes.NONE.withComments(List.of(text))));
        send(Command.UNDO);

        assertThat(now().game()).isSameAs(RECORD);
    }

    @Test
    void leavingKeepsTheEditsTheRunningGameAndTheSeries() {
        play("i4i5");
        Game edited = now().game();
        send(Command.RETURN);
        assertThat(moves()).isEqualTo("c4c5");
        assertThat(now().series().games()).isEmpty();

        session.open(FILE, RECORD);
        assertThat(now().game()).isSameAs(edited);
    }

    @Test
    void anEditMadeWhileSavingIsStillUnsaved() {
        play("i4i5");
        Study beingSaved = now().study().orElseThrow();
        play("i7h7");
        Origin copy = () -> "a copy";
        session.saved(beingSaved, copy);

        assertThat(now().unsaved()).singleElement().extracting(Study::origin).isEqualTo(copy);
    }
}
