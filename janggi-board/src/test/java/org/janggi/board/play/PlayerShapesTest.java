package org.janggi.board.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.janggi.board.TestSessions;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Exercise;
import org.janggi.engine.session.Session;
import org.junit.jupiter.api.Test;

class PlayerShapesTest {
    private static final Shape ARROW = new Shape(TestSessions.point("a1"), TestSessions.point("a3"), Shape.Tint.GREEN);
    private static final Shape RED_ARROW = new Shape(ARROW.from(), ARROW.to(), Shape.Tint.RED);

    private final PlayerShapes playerShapes = new PlayerShapes();

    @Test
    void anotherTintReplacesAShapeAndTheSameRemovesIt() {
        Session session = TestSessions.playing("a4a5");
        playerShapes.toggle(session, ARROW);
        playerShapes.toggle(session, RED_ARROW);
        assertThat(playerShapes.shapes(session.snapshot())).containsExactly(RED_ARROW);
        playerShapes.toggle(session, RED_ARROW);
        assertThat(playerShapes.shapes(session.snapshot())).isEmpty();
    }

    @Test
    void inARunningGameAShapeIsNotStoredAndGoesWithTheNextMove() {
        Session session = TestSessions.playing("a4a5");
        Game before = session.snapshot().game();
        playerShapes.toggle(session, ARROW);
        assertThat(session.snapshot().game()).isSameAs(before);
        TestSessions.play(session, "a7a6");
        assertThat(playerShapes.shapes(session.snapshot())).isEmpty();
    }

    @Test
    void aShapeCanBeDrawnInAnExercise() {
        Session session = TestSessions.playing("a4a5 a7a6");
        Game game = session.snapshot().game();
        session.pose(new Exercise("test", "Find the move", game, Side.CHO));
        playerShapes.toggle(session, ARROW);
        assertThat(playerShapes.shapes(session.snapshot())).containsExactly(ARROW);
        assertThat(session.snapshot().game()).isSameAs(game);
    }

    @Test
    void inAReviewAShapeStaysWithItsMoveAndCanBeUndone() {
        Session session = TestSessions.reviewing("a4a5");
        playerShapes.toggle(session, ARROW);
        session.send(Command.NEXT);
        assertThat(playerShapes.shapes(session.snapshot())).isEmpty();
        assertThat(session.snapshot().game().root().notes().shapes()).containsExactly(ARROW);
        session.send(Command.UNDO);
        assertThat(session.snapshot().game().root().notes().shapes()).isEmpty();
    }
}
