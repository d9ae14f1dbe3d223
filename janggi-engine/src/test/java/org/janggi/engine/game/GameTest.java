package org.janggi.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.janggi.engine.rules.Games.move;

import java.util.List;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Game START = Game.start(RuleSet.CAPTURE, Position.start());
    private static final Game GAME = START.play(move("a4a5")).play(move("a7b7"));
    private static final Cursor VARIATION = Cursor.mainLine(1).child(1);
    private static final Outcome RESIGNED = Outcome.win(Side.CHO, Ending.RESIGNED);

    @Test
    void anEditLeavesTheOriginalAndSharesWhatItDoesNotTouch() {
        Game edited = GAME.addMove(Cursor.mainLine(1), move("i7h7"));

        assertThat(GAME.contains(VARIATION)).isFalse();
        assertThat(edited.nodeAt(VARIATION).state().moves()).hasToString("[a4a5, i7h7]");
        assertThat(edited.nodeAt(Cursor.mainLine(2))).isSameAs(GAME.nodeAt(Cursor.mainLine(2)));
    }

    @Test
    void promotingAndDeletingChangeTheMainLineButNotTheOutcome() {
        Game game = GAME.withOutcome(RESIGNED).addMove(Cursor.mainLine(1), move("i7h7"));

        assertThat(game.promote(VARIATION).end().lastMove()).isEqualTo(move("i7h7"));
        assertThat(game.delete(Cursor.mainLine(1)).end().moveCount()).isZero();
        assertThat(game.promote(VARIATION).delete(VARIATION).outcome()).contains(RESIGNED);
    }

    @Test
    void playingAndTruncatingTakeTheOutcomeFromTheRules() {
        Game passed = Game.start(RuleSet.TOURNAMENT, Position.start())
                .play(move("e2e2"))
                .play(move("e9e9"));

        assertThat(passed.outcome().orElseThrow().ending()).isEqualTo(Ending.TWO_PASSES);
        assertThat(passed.truncate(1).outcome()).isEmpty();
        assertThatThrownBy(() -> START.play(move("a4a9"))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aCursorKnowsItsInnermostVariation() {
        Cursor deep = VARIATION.child(0).child(2).child(0);

        assertThat(deep.branch()).isEqualTo(deep.parent());
        assertThat(deep.at(3).branch()).isEqualTo(VARIATION);
        assertThat(Cursor.mainLine(5).branch()).isEqualTo(Cursor.START);
        assertThat(Cursor.START.parent()).isEqualTo(Cursor.START);
        assertThat(GAME.endOfLine(Cursor.START)).isEqualTo(Cursor.mainLine(2));
    }

    @Test
    void theBuilderKeepsVariationsAndNotesInTheirWrittenOrder() {
        GameBuilder builder = new GameBuilder(RuleSet.CAPTURE, Position.start());
        builder.play(move("a4a5"));
        for (String other : List.of("c4c5", "e4e5")) {
            builder.beginVariation();
            builder.play(move(other));
            builder.endVariation();
            builder.annotate(Notes.NONE.withComments(List.of("not " + other)));
        }
        Node root = builder.build().root();

        assertThat(root.children().stream().map(node -> node.state().lastMove()).toList())
                .hasToString("[a4a5, c4c5, e4e5]");
        assertThat(root.children().get(0).notes().comments()).containsExactly("not c4c5", "not e4e5");
    }

    @Test
    void theBuilderDropsRulesThatARecordBreaksButRefusesAnImpossibleMove() {
        GameBuilder builder = new GameBuilder(RuleSet.TOURNAMENT, Position.start());
        assertThat(builder.play(move("a1a9"))).isPresent();
        assertThat(builder.build().rules()).isEqualTo(RuleSet.TOURNAMENT);
        for (String move : List.of("e2e2", "e9e9", "a4a5")) {
            assertThat(builder.play(move(move))).isEmpty();
        }

        assertThat(builder.play(move("a7a1"))).isPresent();
        assertThat(builder.build().rules()).isEqualTo(RuleSet.FREE);
        assertThat(builder.build().end().moveCount()).isEqualTo(3);
    }
}
