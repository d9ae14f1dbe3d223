package org.janggi.computer.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.janggi.computer.eval.Network;
import org.janggi.computer.search.Engine;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.engine.SearchLimits;
import org.janggi.tactics.formation.Formation;
import org.janggi.tactics.formation.Opening;
import org.janggi.tactics.openings.OpeningCounts;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveChooserTest {
    private final Engine engine = new Engine(Network.shipped(), 1, 1);
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource(RuleSet.class)
    void everyLevelMovesLegallyThroughRandomGames(RuleSet rules) throws IOException {
        FormationPlan plan = new FormationPlan(Formation.YANGGWISANG);
        for (int game = 0; game < 2; game++) {
            GameState state = GameState.start(rules, Position.start());
            while (state.moveCount() < 200 && !state.legalMoves().isEmpty()) {
                List<Move> legal = state.legalMoves();
                assertThat(move(random.nextInt(Strength.TOP_LEVEL + 1), game == 0 ? plan : null, state))
                        .isIn(legal);
                state = state.play(legal.get(random.nextInt(legal.size())));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 6, 8})
    void itOpensAsPeopleDoAndNotAlwaysAlike(int level) throws IOException {
        Position start = Position.start(Setup.HEHE, Setup.EHEH);
        int games = OpeningCounts.shipped().gamesIn(start);
        List<Move> common = OpeningCounts.shipped().movesIn(start).stream()
                .filter(row -> row.games() >= 0.02 * games)
                .map(OpeningCounts.Played::move)
                .toList();
        assertThat(moves(level, GameState.start(RuleSet.CHECKMATE, start), 40)).isSubsetOf(common);
        Set<Position> reached = new HashSet<>();
        for (int game = 0; game < 10; game++) {
            GameState state = GameState.start(RuleSet.CHECKMATE, start);
            while (state.moveCount() < 12) {
                state = state.play(move(level, null, state));
            }
            reached.add(state.position());
        }
        assertThat(reached).hasSizeGreaterThan(6);
    }

    @Test
    void theLowLevelsMissAThreatThatTheHigherOnesMeet() throws IOException {
        // Han's horse attacks the chariot on b5.
        GameState state = state(RuleSet.CHECKMATE, "3aka3/9/2n1c4/3pp1p2/9/1R7/3PP1P2/4CN3/4K4/3A1A3 w - - 0 40");
        state = state.play(Move.parse("g4h4").orElseThrow())
                .play(Move.parse("c8a7").orElseThrow());
        assertThat(moves(1, state, 100))
                .filteredOn(move -> !move.toString().startsWith("b5"))
                .hasSizeGreaterThan(10);
        assertThat(moves(6, state, 20)).allMatch(move -> move.toString().startsWith("b5"));
    }

    @Test
    void levelZeroOverlooksALooseChariotMoreOftenThanNot() throws IOException {
        GameState loose =
                state(RuleSet.CAPTURE, "1nba1abnr/4k4/1c5c1/1pp1p1p1p/9/1r7/1PP1P1P1P/7C1/4K4/RNBA1ABNR w - - 0 1");
        assertThat(moves(0, loose, 200))
                .filteredOn(move -> move.toString().equals("b4b5"))
                .hasSizeBetween(10, 90);
        assertThat(moves(5, loose, 50))
                .filteredOn(move -> move.toString().equals("b4b5"))
                .hasSizeGreaterThan(45);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 5, 7})
    void aSideThatLeadsNeitherMakesNorLeavesABikjang(int level) throws IOException {
        for (String fen : List.of("4k4/9/9/p8/9/9/9/9/4K4/R7R w", "4k4/9/9/p8/9/9/9/9/3K5/R7R w")) {
            GameState ahead = state(RuleSet.CAPTURE, fen);
            assertThat(moves(level, ahead, 20))
                    .noneMatch(move -> ahead.play(move).inBikjang());
        }
    }

    @Test
    void wherePointsCountTheLeaderDoesNotPlayForABikjang() throws IOException {
        GameState ahead = state(RuleSet.TOURNAMENT, "4k4/9/9/p8/9/9/9/9/3K5/R7R w");
        assertThat(moves(7, ahead, 5)).noneMatch(move -> ahead.play(move).inBikjang());
        GameState faced = state(RuleSet.TOURNAMENT, "3k5/9/9/p8/9/9/9/9/4K4/R7R b")
                .play(Move.parse("d10e10").orElseThrow());
        assertThat(moves(7, faced, 5)).noneMatch(move -> faced.play(move).inBikjang());
    }

    @Test
    void levelZeroBreaksABikjangThatWouldSaveIt() throws IOException {
        GameState behind = state(RuleSet.CAPTURE, "4k4/9/9/p8/9/9/9/9/4K4/R7R b");
        assertThat(moves(0, behind, 50)).noneMatch(move -> behind.play(move).inBikjang());
        assertThat(moves(5, behind, 5))
                .allMatch(move -> behind.play(move).outcome().isPresent());
    }

    @ParameterizedTest
    @EnumSource(Formation.class)
    void itReachesTheFormationThatWasAskedFor(Formation formation) throws IOException {
        FormationPlan plan = new FormationPlan(formation);
        for (int game = 0; game < 8; game++) {
            Side side = game % 2 == 0 ? Side.CHO : Side.HAN;
            Setup own = formation.setups().get(random.nextInt(formation.setups().size()));
            Setup other = List.of(Setup.values()).get(game / 2);
            GameState state = GameState.start(
                    RuleSet.CHECKMATE, side == Side.CHO ? Position.start(own, other) : Position.start(other, own));
            while (state.moveCount() < 40 && state.outcome().isEmpty()) {
                state = state.play(state.sideToMove() == side ? move(1 + game, plan, state) : move(3, null, state));
            }
            assertThat(Opening.of(state).orElseThrow().formation(side))
                    .as("%s", state.moves())
                    .isEqualTo(formation);
        }
    }

    @Test
    void aFormationThatStandsCostsNoStrengthAndFullStrengthKeepsIt() throws IOException {
        FormationPlan plan = new FormationPlan(Formation.GWIMA);
        GameState state = GameState.start(RuleSet.CHECKMATE, Position.start(Setup.EHEH, Setup.EHEH));
        Move toFront = Move.parse("b1e3").orElseThrow();
        state = state.play(Move.parse("c1d3").orElseThrow())
                .play(Move.parse("a7b7").orElseThrow());
        state = state.play(Move.parse("d3c5").orElseThrow())
                .play(Move.parse("i7h7").orElseThrow());
        assertThat(state.legalMoves()).contains(toFront);
        assertThat(plan.canAdvance(state)).isFalse();
        GameState asked = state;
        new MoveChooser(Strength.ofLevel(Strength.TOP_LEVEL), plan, random)
                .choose(asked, SearchLimits.NONE.nodes(500), limits -> {
                    assertThat(limits.only()).isNotEmpty().doesNotContain(toFront);
                    return engine.analyse(asked, limits);
                });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void inTheOpeningItLeavesNoChariotToBeTrappedInItsCorner(int level) throws IOException {
        GameState state = GameState.start(
                RuleSet.CHECKMATE, Position.ofFen("rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w"));
        for (String move : "e4d4 g10f8 c1e4 i7h7 b1c3 a7b7 b3e3".split(" ", -1)) {
            state = state.play(Move.parse(move).orElseThrow());
        }
        // The elephant threatens to take on g7 with a discovered check, and then the chariot.
        GameState threatened = state;
        Predicate<Move> losesChariot = move -> engine.analyse(threatened.play(move), SearchLimits.NONE.depth(5))
                        .lines()
                        .get(0)
                        .score()
                        .value()
                > 600;
        assertThat(Move.parse("b10c8").orElseThrow()).matches(losesChariot);
        assertThat(Set.copyOf(moves(level, threatened, 200))).noneMatch(losesChariot);
    }

    @Test
    void farAheadACasualPlayerFinishesTheGame() throws IOException {
        GameState state = state(RuleSet.CHECKMATE, "3a1a3/4k4/9/9/9/9/2P3P2/2N1C4/4K4/R2A1A2R w - - 0 50");
        while (state.outcome().isEmpty() && state.moveCount() < 40) {
            state = state.play(move(4, null, state));
        }
        assertThat(state.outcome().map(Outcome::winner)).contains(Side.CHO);
    }

    @Test
    void aLevelSearchesAlikeWithAnyNumberOfThreads() throws IOException {
        GameState start = GameState.start(RuleSet.TOURNAMENT, Position.start());
        List<Report> reports = new ArrayList<>();
        for (int threads : List.of(1, 3)) {
            Engine own = new Engine(Network.shipped(), 2, threads);
            new MoveChooser(Strength.ofLevel(8), null, new Random(1)).choose(start, SearchLimits.NONE, limits -> {
                assertThat(limits.oneThread()).isTrue();
                reports.add(own.analyse(start, limits));
                return reports.get(reports.size() - 1);
            });
        }
        assertThat(reports.get(1).lines()).isEqualTo(reports.get(0).lines());
    }

    @Test
    void theModelSeesAPositionAndItsMirrorImageAlike() {
        GameState state = GameState.start(RuleSet.MODERN, Position.start(Setup.HEHE, Setup.EHEH));
        GameState mirror = GameState.start(RuleSet.MODERN, state.position().mirrored());
        List<Move> moves =
                List.of(Move.parse("a4b4").orElseThrow(), Move.parse("a1a3").orElseThrow());
        double[] chances = MoveModel.shipped().probabilities(new MoveFeatures().of(state), moves, false);
        assertThat(chances[0]).isGreaterThan(0.9);
        assertThat(MoveModel.shipped()
                        .probabilities(
                                new MoveFeatures().of(mirror),
                                moves.stream().map(Move::mirrored).toList(),
                                false))
                .containsExactly(chances, within(1e-4));
    }

    private List<Move> moves(int level, GameState state, int count) throws IOException {
        List<Move> moves = new ArrayList<>();
        while (moves.size() < count) {
            moves.add(move(level, null, state));
        }
        return moves;
    }

    private Move move(int level, @Nullable FormationPlan plan, GameState state) throws IOException {
        return new MoveChooser(Strength.ofLevel(level), plan, random)
                .choose(state, SearchLimits.NONE.nodes(3000), limits -> engine.analyse(state, limits))
                .move();
    }

    private static GameState state(RuleSet rules, String fen) {
        return GameState.start(rules, Position.ofFen(fen));
    }
}
