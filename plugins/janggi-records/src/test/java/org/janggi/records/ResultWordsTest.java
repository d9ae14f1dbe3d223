package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.GIB;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.result;

import java.io.IOException;
import java.util.List;
import org.janggi.engine.game.Game;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultWordsTest {
    @ParameterizedTest
    @CsvSource({
        "한철수 승, 1-0",
        "한철수승, 1-0",
        "한철수 패, 0-1",
        "한철수 기권, 0-1",
        "한철수의 기권승, 1-0",
        "한철수 9단 시간패, 0-1",
        "한철수님 승리!, 1-0",
        "한철수(초) 승, 1-0",
        "초원 기사 승, 0-1",
        "초원기사 완승, 0-1",
        "초원 기사 기권, 1-0",
        "초 기권, 0-1",
        "한기권, 1-0",
        "초 기권함, 0-1",
        "楚 棄權, 0-1",
        "漢 勝, 0-1",
        "초 시간패., 0-1",
        "초 패배, 0-1",
        "한 기권패 (91수), 1-0",
        "한 기권 [91수], 1-0",
        "초 기권 승, 1-0",
        "초승 한패, 1-0",
        "초패한승, 0-1",
        "한 패 / 초 승, 1-0",
        "초 기권으로 한 승, 0-1",
        "초 승(한 기권), 1-0",
        "초 승 (한 시간 초과), 1-0",
        "초 승 (3승 2패), 1-0",
        "91수 만에 한 승, 0-1",
        "(한) 승, 0-1",
        "한나라 승, 0-1",
        "승자: 초, 1-0",
        "패자: 초, 0-1",
        "승: 한 패: 초, 0-1",
        "승자 한철수 / 패자 초원 기사, 1-0",
        "패 초 승 한 (기권), 0-1",
        "초 짐, 0-1",
        "楚 負, 0-1",
        "한 투료, *",
        "한 퇴장, *",
        "초 타임아웃, *",
        "초 lost, *",
        "초 승부 미정, *",
        "승자: 초 (기권), 1-0",
        "한 기권 / 승자 초, 1-0",
        "초 승: 한 기권, 1-0",
        "한철수 승 초원 기사, 1-0",
        "결승 한 패, 1-0",
        "한 수 차이로 초 승, 1-0",
        "한이 초에게 승리, 0-1",
        "초 ３．５점 승, 1-0",
        "합의 무승부, 1/2-1/2",
        "무승부., 1/2-1/2",
        "1:0, 1-0",
        "0–1 (기권), 0-1",
        "초승 한승, *",
        "초 대 한, *",
        "한영희 승, *",
        "한승우 승, *",
        "초읽기 패, *",
        "초반 중단, *",
        "한 수 무름, *",
        "초 시간 초과, *",
        "기권, *",
        "adjourned, *"
    })
    void wordsNameTheWinnerAndAreKept(String words, String score) throws IOException {
        for (Game game : games("한철수 9단", "초원 기사", words)) {
            assertThat(result(game)).isEqualTo(score);
            assertThat(GIB.format().write(game)).contains("[대국결과 \"" + words + "\"]");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "기사1, 기사12, 기사12 승, 0-1",
        "기사1, 기사2, 기사12 승, *",
        "이승우, 김패, 이승우 기권, 0-1",
        "이승우, 김패, 김패 승, 0-1",
        "한승, 김, 한승 승, 1-0",
        "한, 초, 한 승, 0-1",
        "김, 김, 김 승, *",
        "미상, 김, 미상, *",
        "초 보, 한 수, 한 수 패, 1-0"
    })
    void namesMayHoldAnything(String cho, String han, String words, String score) throws IOException {
        assertThat(games(cho, han, words)).map(Fixtures::result).containsOnly(score);
    }

    private static List<Game> games(String cho, String han, String words) throws IOException {
        return List.of(
                game("[초대국자 \"%s\"] [한대국자 \"%s\"] [대국결과 \"%s\"] 1. 02마83".formatted(cho, han, words)),
                game("[White \"%s\"] [Black \"%s\"] [Result \"%s\"] 1. Hc3 *".formatted(cho, han, words)));
    }
}
