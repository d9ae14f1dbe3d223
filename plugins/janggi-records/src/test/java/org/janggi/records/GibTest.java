package org.janggi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.GIB;
import static org.janggi.records.Fixtures.MS949;
import static org.janggi.records.Fixtures.PGN;
import static org.janggi.records.Fixtures.RECORDS;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.games;
import static org.janggi.records.Fixtures.moves;
import static org.janggi.records.Fixtures.result;
import static org.janggi.records.Fixtures.write;

import java.io.IOException;
import java.util.List;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GibTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. 02마83 2. 12마33 3. 한수쉼",
                "1.02楚馬83<3> 2.12漢馬33 <61> 3.한수쉼",
                "1. 02초마83장군 2. 12한마33타졸 3. 95궁95",
                "1. b0馬c2 2. b9馬c7 3. 한수쉼",
                "[기보형식 \"구좌표\"]\n1. 11마23 2. 20마28 3. 한수쉼"
            })
    void readsEveryWayToWriteAMove(String text) throws IOException {
        assertThat(moves(game(text))).isEqualTo("b1c3 b10c8 e2e2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"차림", "포진"})
    void bothSetupsAreReadFromChosLeft(String word) throws IOException {
        Game game = game("[초" + word + " \"마상마상\"]\n[한" + word + " \"마상마상\"]");
        assertThat(game.startPosition()).isEqualTo(Position.start(Setup.HEHE, Setup.EHEH));
    }

    @ParameterizedTest
    @CsvSource({"장기 for Kakao, POINTS", "카카오 장기, POINTS", "KAKAO, POINTS", "기원, MODERN"})
    void opensKakaoGamesUnderPointsAndKeepsOtherRulesOnSaving(String place, RuleSet rules) throws IOException {
        Game game = game("[대국장소 \"" + place + "\"] 1. 02마83");
        assertThat(game.rules()).isEqualTo(rules);

        for (RuleSet stored : RuleSet.playable()) {
            Game saved = Game.start(stored, game.startPosition()).withTags(game.tags());
            assertThat(game(new GibFormat().write(saved)).rules()).isEqualTo(stored);
        }
    }

    @Test
    void aBoardOverridesTheSetups() throws IOException {
        String board = "[판 \"차/4장/////兵//4將/8車 한 접장기\"]";
        Game game = game("[초차림 \"마상마상\"]\n" + board + "\n1. 41병51");
        assertThat(game.startPosition().fen()).isEqualTo("8r/4k4/9/p8/9/9/9/9/4K4/R8 b - - 0 1");
        assertThat(GIB.format().write(game)).contains(board, "[초차림 \"마상마상\"]");
    }

    @ParameterizedTest
    @CsvSource({
        "한 완승, 0-1, UNSTATED", "楚의 기권승, 1-0, RESIGNED", "초 시간패, 0-1, TIME", "한 접속 끊김 패, 1-0, ABANDONED",
        "초승(외통수), 1-0, CHECKMATE", "무승부(빅장), 1/2-1/2, BIKJANG", "통신장애중단, *,", "미상, *,"
    })
    void theResultIsUnderstoodAndKeepsItsWords(String words, String score, Ending ending) throws IOException {
        String tag = "[대국결과 \"" + words + "\"]";
        Game game = Pgn.read(Pgn.write(game(tag)));
        assertThat(result(game)).isEqualTo(score);
        assertThat(game.outcome().map(Outcome::ending).orElse(null)).isEqualTo(ending);
        assertThat(GIB.format().write(game)).contains(tag);
    }

    @Test
    void aChangedResultGetsNewWords() throws IOException {
        Game game = game("[대국결과 \"한 완승\"]").withOutcome(Outcome.win(Side.CHO, Ending.RESIGNED));
        assertThat(GIB.format().write(game)).contains("[대국결과 \"초 기권승\"]");
    }

    @Test
    void aRepeatedTagStartsTheNextGame() throws IOException {
        List<Game> games = games("[대회명 \"a [1]\"]\n[회전 \"\"]\n[대회명 \"b\"]\n1. 02마83".getBytes(MS949));
        assertThat(games).extracting(game -> game.tag(Tags.EVENT)).containsExactly("a [1]", "b");
    }

    @Test
    void aGameThatBreaksItsRulesOpensUnderFree() throws IOException {
        assertThat(game("1. 한수쉼 2. 한수쉼").rules()).isEqualTo(RuleSet.MODERN);
        assertThat(game("1. 한수쉼 2. 한수쉼 3. 02마83").rules()).isEqualTo(RuleSet.FREE);
    }

    @Test
    void commentsTimesAndUnknownTagsSurvivePgn() throws IOException {
        String text = """
                [대회명 "a"]"]
                [해설 "<html><b>x"]
                [초차림 "마상상마"]
                [한차림 "마상상마"]
                [Rules "capture"]
                [대국결과 "미상"]

                {처음

                [회전 "2"]} 1. 02마83 <75> {a} {b} 2. 한수쉼
                """;
        assertThat(GIB.format().write(game(Pgn.write(game(text))))).isEqualTo(text);
    }

    @Test
    void lossesAreListed() throws IOException {
        Game game = game("[White \"é😀\"]\n[Result \"1-0\"]\n[Termination \"repetition\"]\n"
                + "1. Hc3! {[%cal Ga1a2][%eval 1]} (1. Ha3) 1-0");
        assertThat(RECORDS.losses(game, GIB)).hasSize(6).contains("variations", "arrows and circles");
        assertThat(RECORDS.losses(game, PGN)).isEmpty();
        assertThat(games(write(List.of(game), GIB)).get(0).tag(Tags.CHO)).isEqualTo("é😀");
    }
}
