package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.tactics.causes.ProverTest.lines;

import java.util.List;
import org.janggi.engine.rules.PieceKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines of the engine in real games, in which pieces fall that are not the cause. */
class MaterialWinsTest {
    @Test
    void aPieceThatBothLinesLoseIsNotBlamed() {
        Comparison lines = lines(
                "2b1k2C1/4aa1N1/r1ncc2R1/6r1p/3p1pp2/p8/1PPPBP3/2N1C4/4K4/R2A1A3 b",
                "g7c7",
                -450,
                "h10c10 c7d7 c10h10 d6e6 e2e1 a8a7 f1e2 e10d10",
                "g7g9 h10c10 f9f8 h8h2 a8a7 h9i7 a7i7 e2e1 d8f10");

        assertThat(MaterialWins.allowed(lines)).isEmpty();
    }

    @Test
    void norIsASoldierThatIsGivenUpFreely() {
        Comparison lines = lines(
                "r2a1ab2/4kr3/1c1nc1n2/R5pp1/2p1p4/5Pb2/1PPBB3P/1C2C1N2/9/R1NAKA3 b",
                "a10c10",
                -280,
                "c1d3 g8e7 i4h4 e6e5 f5e5 f9f3 g3f5 f3f4",
                "a10a7 a1a7 g8e7 c1d3 e6e5 f5e5 e8e5 a7a5 f9f3");

        assertThat(MaterialWins.allowed(lines)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # An elephant that the best line loses too, on another point.
            2c1k4/4aar2/1rn1cn3/1C5pp/3p5/5R3/1R2BPPb1/3NC4/5A2N/3AK4 b | h4f7 | -170 | f5f7 b8a8 b7b1 i7i6 b4b9 e10f10 i2g1 i6h6 | f8e6 i2h4 c10f10 f5a5 e8e4 f4e4 g9g4 h4i2 g4g2 | left an elephant
            # A horse that is only traded for a horse.
            1r1cka3/4a4/4c1n2/p2r4p/9/2C1n4/2PB2PP1/3NC1N2/3A5/2RK1A2R b | b10c10 | -380 | i1i5 e5c4 c1c4 d10d4 g3e4 d4d10 f1e2 i7h7 | d7c7 g4f4 e5d3 d2d3 d10d3 g3e4 d3d10 d1e1 | won a horse
            # A horse that falls in return in both lines.
            3a1ab1r/4k4/3cb2c1/p3pN1p1/6P2/5P3/1P6P/1Cr1C4/9/R2AKAB1R b | d8f8 | -500 | f7h8 f8a8 a1b1 a8h8 d1e2 c3c2 b3b5 h8d8 | e9f9 f7h8 d8h8 e3e8 c3b3 a1a7 f10e9 e8e4 | falls in return
            # A chariot that the best line trades for a chariot.
            1b7/r2kaa1R1/1c1n5/2p1p1p2/3p5/2P6/1P1BP3P/3N5/4KC3/3A1A3 w | h9h7 | -1700 | g7h7 e4e5 b8e8 d4g6 h7g7 g6e3 e7e6 f2d2 | h9h6 b8e8 h6d6 e8e4 e2d2 e4e8 d6a6 a9a6 d4a6 d8e6 f2b2 | given up
            """)
    void whatTheOtherLineHasTooIsNotTold(
            String fen, String move, int score, String replies, String best, String falseClaim) {
        Diagnosis diagnosis = Diagnosis.of(lines(fen, move, score, replies, best));
        Commentary words = new Commentary(Voice.NEUTRAL);

        assertThat(words.headline(diagnosis) + words.whole(diagnosis, List.of()))
                .doesNotContain(falseClaim);
    }

    @Test
    void aBadTradeAtOnceStandsAlthoughTheWinnerLaterGivesASoldier() {
        Comparison lines = lines(
                "r1b1k1b1r/3aa4/4n3c/p3p1pp1/2P6/7R1/1P1n1BPP1/1C1N1A3/4A4/1R2CK3 w",
                "h5d5",
                -500,
                "d4b3 b1b3 i8d8 d5b5 a7b7 b5b7 a10a1 b3c3",
                "b4c4 d4f3 b3f3 i8d8 c6c7 d8f10 h5c5 a7b7");

        assertThat(Diagnosis.of(lines).id()).isEqualTo("trade");
        assertThat(Diagnosis.of(lines).piece()).contains(PieceKind.CANNON);
    }

    @Test
    void anAttackThatAMoveOnlyUncoversIsToldAsTheOtherPieces() {
        Comparison lines = lines(
                "2ra1a3/4kr3/1c1nc1n2/R3b2p1/3p5/R2BP1b2/1PPB4P/1C2C1N2/9/2NAKA3 b",
                "e8e5",
                -800,
                "a7a9 d8b9 d5a7 e5e8 a5g5 g8f6 d1e2 e9e10",
                "f9f3 a7a9 e9e10 g3f5 e8e5 d1e2 f3f5 d5a7 c10c7");

        assertThat(new Commentary(Voice.NEUTRAL).fault(Diagnosis.of(lines)).toString())
                .contains("goes to a7, opening an attack by Cho’s chariot on a5 on Han’s cannon on e5");
    }
}
