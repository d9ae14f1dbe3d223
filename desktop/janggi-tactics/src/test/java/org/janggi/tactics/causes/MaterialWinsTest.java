package org.janggi.tactics.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.tactics.causes.ProverTest.lines;

import org.janggi.engine.rules.PieceKind;
import org.junit.jupiter.api.Test;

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
