package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Piece;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.engine.EngineJob;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case is a board, with Cho's pieces in capitals, then Cho's move with the replies to it, and the best line. */
class DiagnosisTest {
    private static final Map<Character, PieceKind> KINDS = Map.of(
            'k', PieceKind.GENERAL,
            'r', PieceKind.CHARIOT,
            'c', PieceKind.CANNON,
            'n', PieceKind.HORSE,
            'p', PieceKind.SOLDIER);

    private static final Commentary WORDS = new Commentary(Voice.NEUTRAL);

    private final Locale usual = Locale.getDefault();

    @AfterEach
    void restoreTheLanguage() {
        Locale.setDefault(usual);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kd1 kf10 Ra1 Pa4 ra6         | a4b4 a6a1           | a1b1           | hanging        | CHARIOT | Cho’s soldier had been shielding Cho’s chariot on a1, and stepped aside. Han’s chariot on a6 could take Cho’s chariot for nothing.
            Kd1 kf10 Ra1 pb6             | a1a6 b6a6           | a1b1           | hanging        | CHARIOT | Cho’s chariot went to a6, where it was under attack.
            Kd1 kf10 Ra1 Pb4 ca8         | b4a4 a8a1           | a1b1           | hanging        | CHARIOT | Cho’s soldier became a screen for Han’s cannon on a8
            Kd1 kf10 Ra1 Na5 ri5         | a1b1 i5a5           | a1a2           | hanging        | HORSE   | Cho’s chariot had been guarding Cho’s horse on a5
            Kd1 kf10 Na5 ri5 Pc4         | c4b4 i5a5           | a5b3           | hanging        | HORSE   | Cho’s horse on a5 was already under attack.
            Kd1 kf10 Ra2 nd5 Pi4         | i4h4 d5c3 d1d2 c3a2 | a2a5           | fork           | CHARIOT | go to c3, attack Cho’s general and Cho’s chariot on a2 at once
            Ke1 kf10 Ne4 ra7 Pi4         | i4h4 a7e7 h4g4 e7e4 | e1d1           | pin            | HORSE   | pin Cho’s horse on e4 in front of Cho’s general
            Ke2 kf10 Ri2 ra7 Pi4         | i4h4 a7a2 e2e1 a2i2 | i2i1           | pin            | CHARIOT | take Cho’s chariot on i2 behind it
            Ke1 kf10 Rb3 re8 ne6 Pi4     | i4h4 e6c5 e1d1 c5b3 | e1d1           | discovery      | CHARIOT | go to c5 and attack Cho’s chariot on b3, also opening an attack by Han’s chariot on e8 on Cho’s general
            Ke1 kf10 Rc5 ce8 ng7 Pi4     | i4h4 g7e6 e1d1 e6c5 | e1d1           | discovery      | CHARIOT | go to e6 as a screen for Han’s cannon on e8
            Ke1 kf10 Na10 rh9 Pi4        | i4h4 h9a9 h4g4 a9a10| a10b8          | trapped        | HORSE   | no safe point to go to
            Kd1 kf10 Ra1 na6 pb6         | a1a6 b6a6           | a1a2           | trade          | CHARIOT | Cho’s chariot took Han’s horse on a6, but Han’s soldier on b6 could take it back. That gives 13 points for 5.
            Kd1 kf10 ra2 rb8 Pi4         | i4h4 b8b1           | d1e1           | mate           | GENERAL | Han’s chariot on b8 could give checkmate at once.
            Kf1 kd10 ra9 Nd6 Pi4         | i4h4 a9a8           | d6c8 d10d9 c8a9| missed-fork    | CHARIOT | Cho’s horse on d6 could go to c8, attack Han’s general and Han’s chariot on a9 at once
            Kd1 kf10 Ra1 na6 Pi4         | i4h4 a6c7           | a1a6           | missed-hanging | HORSE   | Cho’s chariot on a1 could take Han’s horse on a6 for nothing.
            Kf1 kd10 Ra9 Rb3 Pi4         | i4h4 d10e10         | b3b10          | missed-mate    | GENERAL | could give checkmate at once
            Kd1 kf10 Ra1 ri8 Pi4         | a1a2 i8h8           | a1b1           | position       |         | no single cause
            Kd1 kf10 Ra1 ri8 Pi4         | d1d1 i8h8           | a1b1           | position       |         | no single cause
            Kd1 kf10 Ra2 nd5 Pi4 Rc8     | i4h4 d5c3 c8c3      | a2a5           | position       |         | no single cause
            Kd1 kf10 Ra1 Rb2 ra8 Pi4     | b2a2 a8a2 a1a2      | i4h4           | position       |         | no single cause
            """)
    void namesTheCauseAndThePiece(String board, String played, String best, String id, PieceKind piece, String words) {
        Locale.setDefault(Locale.ENGLISH);
        Diagnosis diagnosis = diagnose(board, played, best);

        assertThat(diagnosis.id()).isEqualTo(id);
        assertThat(diagnosis.piece().orElse(null)).isEqualTo(piece);
        assertThat(WORDS.whole(diagnosis, List.of()).toString()).contains(words);
    }

    @Test
    void aChariotLostForNothingIsNotSetAgainstLaterCaptures() {
        Diagnosis diagnosis = diagnose("Kd2 kf10 Ra1 Pa4 ra6 Pg4 ch4", "a4b4 a6a1 g4h4", "g4h4");

        assertThat(diagnosis.id()).isEqualTo("hanging");
        assertThat(diagnosis.piece()).contains(PieceKind.CHARIOT);
    }

    @Test
    void aLongerLineIsToldMoveByMoveWithEachPieceWhereItThenStands() {
        Diagnosis longer = diagnose("Kd1 kf10 Nc5 Pb4 ri8 Pi4", "i4h4 i8c8 c5b3 c8c3 h4g4 c3b3 g4f4 f10f9", "c5d3");

        assertThat(WORDS.fault(longer))
                .hasToString(
                        "Han’s chariot on i8 could go to c8, attacking Cho’s horse on c5. With best play, Cho’s horse on c5"
                                + " is driven to b3. Then Han’s chariot goes to c3, attacking Cho’s horse on b3."
                                + " Then Han’s chariot takes Cho’s horse on b3.");
    }

    @Test
    void theAnswerSaysThatTheGuardStays() {
        Diagnosis left = diagnose("Kd1 kf10 Ra1 Na5 ri5 Pc4", "a1b1 i5a5", "c4d4");

        assertThat(WORDS.answer(left).toString())
                .endsWith("Then Cho’s chariot on a1 stays where it is needed, and Cho’s horse on a5 is not lost.");
    }

    @Test
    void aPieceThatCanBeTakenBackIsNotTakenForNothing() {
        Diagnosis diagnosis = diagnose("Kd1 kf10 Cd2 nc4 Pi4", "i4h4 c4d2 h4g4 d2c4", "d1e1");

        assertThat(WORDS.fault(diagnosis).toString()).endsWith("could take Cho’s cannon.");
    }

    @Test
    void theSequelTellsOfAPieceThatFellLater() {
        Diagnosis left = diagnose("Kd1 kf10 Ra1 Pa4 ra6 Pi4", "a4b4 a6a1", "a1b1");

        assertThat(WORDS.sequel(left, moves("a6a1"))).hasToString("In the game, that reply was played.");
        assertThat(WORDS.sequel(left, moves("f10f9 i4h4 a6a1")))
                .hasToString("In the game, Cho’s chariot on a1 was taken at move 4.");
        assertThat(WORDS.sequel(left, moves("f10f9 a1b1 a6a1"))).hasToString("In the game, that reply was not played.");
    }

    @Test
    void whatBothLinesLoseIsNotTheCause() {
        assertThat(diagnose("Kd1 kf10 Na5 ri5 Pc4", "c4b4 i5a5", "c4d4 i5a5").id())
                .isEqualTo("position");
    }

    @Test
    void aPassThatWouldHaveWonTheCountIsTold() {
        GameState passed =
                play(GameState.start(RuleSet.POINTS, Position.ofFen("5k3/9/8r/9/9/9/8P/9/9/RR1K5 b")), moves("f10f10"));
        Diagnosis missed = diagnose(passed.play(moves("i4h4").get(0)), moves("i8h8"), moves("d1d1"));

        assertThat(WORDS.headline(missed)).isEqualTo("Cho missed a win by the rules");
        assertThat(WORDS.answer(missed).toString())
                .startsWith("It was better to pass. That wins the game by the rules, without a mate");
    }

    @Test
    void aBlunderIsNotExplainedByOneSoldier() {
        assertThat(diagnose("Kd1 kf10 Pa4 ri5", "a4a5 i5a5", "a4b4").id()).isEqualTo("position");
    }

    @Test
    void aMissedChanceIsNotGivenAwayUntilItIsAskedForAndEachPieceCanBePointedAt() {
        Diagnosis missed = diagnose("Kd1 kf10 Ra1 na6 Pi4", "i4h4 a6c7", "a1a6");

        assertThat(WORDS.fault(missed).parts()).allMatch(part -> part.piece().isEmpty());
        assertThat(WORDS.answer(missed).parts().stream().flatMap(part -> part.piece().stream()))
                .extracting(piece -> piece.point().toString())
                .containsExactly("a1", "a6");
    }

    @Test
    void aForkThatTakesASoldierOnTheWayIsAFork() {
        Diagnosis diagnosis = diagnose("Kf1 kd10 ra9 pc8 Nd6 Pi4", "i4h4 a9a8", "d6c8 d10d9 c8a9");

        assertThat(diagnosis.id()).isEqualTo("missed-fork");
        assertThat(diagnosis.piece()).contains(PieceKind.CHARIOT);
    }

    @Test
    void koreanParticlesSuitThePieces() {
        Locale.setDefault(Locale.KOREAN);

        assertThat(WORDS.fault(diagnose("Kd1 kf10 Ra1 Pa4 ra6", "a4b4 a6a1", "a1b1"))
                        .toString())
                .isEqualTo("초의 차(a1)를 가려 주던 초의 졸이 비켰습니다. 한의 차(a6)가 초의 차를 공짜로 잡을 수 있었습니다.");
        assertThat(KoreanParticles.choose("초(楚)은(는) 한(漢)이(가)")).isEqualTo("초(楚)는 한(漢)이");
        assertThat(WORDS.headline(diagnose("Kd1 kf10 Ra2 nd5 Pi4", "i4h4 d5c3 d1d2 c3a2", "a2a5")))
                .isEqualTo("초: 양걸이를 허용했습니다");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void anyLineGetsWholeWordsAndNoClaimThatItDoesNotShow(String language) {
        Locale.setDefault(Locale.forLanguageTag(language));
        Random random = new Random(11);
        int claims = 0;
        for (int round = 0; round < 150; round++) {
            RuleSet rules = RuleSet.values()[round % RuleSet.values().length];
            GameState start = GameState.start(rules, Position.start());
            GameState after = play(start, greedyLine(start, 1 + random.nextInt(40), random));
            GameState before = after.previous();
            if (!EngineJob.canSearch(before)) {
                // No move is marked there.
                continue;
            }
            Diagnosis diagnosis = diagnose(after, greedyLine(after, 6, random), greedyLine(before, 6, random));

            assertThat(List.of(
                            WORDS.fault(diagnosis).toString(),
                            WORDS.headline(diagnosis),
                            WORDS.answer(diagnosis).toString(),
                            Explanations.idea(diagnosis)))
                    .allSatisfy(text -> assertThat(text).isNotBlank().doesNotContainPattern("[{}]|\\([가를는와]\\)"));
            if (diagnosis.tactic().isPresent() && diagnosis.cause() != Cause.MATE) {
                claims++;
                Tactic tactic = diagnosis.tactic().get();
                GameState from = diagnosis.isMissedChance() ? before : after;
                assertThat(count(play(from, tactic.line()), tactic.target().piece()))
                        .isLessThan(count(from, tactic.target().piece()));
            }
        }
        assertThat(claims).isGreaterThan(30);
    }

    /** Takes a piece more often than not, since tactics are made of captures. */
    private static List<Move> greedyLine(GameState from, int length, Random random) {
        List<Move> line = new ArrayList<>();
        for (GameState state = from; line.size() < length && state.outcome().isEmpty(); ) {
            Position position = state.position();
            List<Move> captures = state.legalMoves().stream()
                    .filter(move -> !move.isPass() && position.pieceAt(move.to()) != null)
                    .toList();
            List<Move> moves = captures.isEmpty() || random.nextInt(3) == 0 ? state.legalMoves() : captures;
            line.add(moves.get(random.nextInt(moves.size())));
            state = state.play(line.get(line.size() - 1));
        }
        return line;
    }

    private static long count(GameState state, Piece piece) {
        return state.position().pieces().values().stream().filter(piece::equals).count();
    }

    private static Diagnosis diagnose(String board, String played, String best) {
        Map<Point, Piece> pieces = new HashMap<>();
        for (String word : board.split(" ")) {
            char letter = word.charAt(0);
            pieces.put(
                    moves(word.substring(1) + word.substring(1)).get(0).from(),
                    new Piece(
                            Character.isUpperCase(letter) ? Side.CHO : Side.HAN,
                            KINDS.get(Character.toLowerCase(letter))));
        }
        GameState before = GameState.start(RuleSet.MODERN, Position.of(pieces, Side.CHO));
        List<Move> line = moves(played);
        assertThat(PlayedLine.legalStart(before, line)).isEqualTo(line);
        assertThat(PlayedLine.legalStart(before, moves(best))).isEqualTo(moves(best));
        return diagnose(before.play(line.get(0)), line.subList(1, line.size()), moves(best));
    }

    /** A line that ends the game has a mate's score. Otherwise the move loses about as much as a horse is worth. */
    private static Diagnosis diagnose(GameState after, List<Move> replies, List<Move> best) {
        int played = play(after, replies).outcome().isPresent() ? 2 - Score.MATE : -600;
        int better = play(after.previous(), best).outcome().isPresent() ? Score.MATE - 1 : 0;
        return Diagnosis.of(new Comparison(after, new Score(played), replies, new Line(new Score(better), best)));
    }

    private static GameState play(GameState from, List<Move> moves) {
        GameState state = from;
        for (Move move : moves) {
            state = state.play(move);
        }
        return state;
    }

    private static List<Move> moves(String text) {
        return Stream.of(text.split(" "))
                .map(move -> Move.parse(move).orElseThrow())
                .toList();
    }
}
