package org.janggi.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.janggi.records.Fixtures.RECORDS;
import static org.janggi.records.Fixtures.entries;
import static org.janggi.records.Fixtures.game;
import static org.janggi.records.Fixtures.games;
import static org.janggi.records.Fixtures.moves;
import static org.janggi.records.Fixtures.result;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.engine.records.RecordEntry;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records as blogs and chats leave them. */
class PastedTextTest {
    private static final String START = Position.start(Setup.EHHE, Setup.HEHE).fen();
    private static final String GAME = START + " c1d3 c10d8 e2e2 a10a9 a4b4 a9a10 0-1";
    private static final String GIB = """
            [초차림 "상마마상"]
            [한차림 "상마상마"]
            [한대국자 "초원 기사"]
            [대국결과 "초원 기사 기권승"]

            1. 03마84 2. 13마34 3. 한수쉼 4. 11차21 5. 71졸72 6. 21차11
            """;
    private static final String MOVES = "\n1. Hd3 Hd8 2. -- Ra9 3. Pab4 Ra10";
    private static final String OPEN_PGN =
            "[FEN \"" + START + "\"]\n[Variant \"Janggi\"]\n[Result \"0-1\"]\n" + MOVES + "\n";
    private static final String CLOSED_PGN = "[FEN \"" + START + "\"]\n[Variant \"Janggi\"]\n" + MOVES + " 0-1\n";
    private static final List<String> CLEAN = List.of(GIB, OPEN_PGN, CLOSED_PGN);

    @ParameterizedTest
    @ValueSource(strings = {"“”", "””", "„“", "‘’", "''", "«»", "＂＂", "″″", "〝〞", "「」", "\"”", "“\""})
    void anyQuotes(String pair) throws IOException {
        UnaryOperator<String> quoted = text -> text.replaceAll("\"(.*)\"", pair.charAt(0) + "$1" + pair.charAt(1));
        assertReadsAlike(quoted);
        assertReadsAlike(text -> quoted.apply(text).replace('\n', ' '));
    }

    @ParameterizedTest
    @ValueSource(
            chars = {'\t', '\u00A0', '\u2002', '\u2007', '\u2009', '\u202F', '\u205F', '\u3000', '\u3164', '\u2028'})
    void anySpace(char space) throws IOException {
        assertReadsAlike(text -> text.replace(' ', space));
        assertReadsAlike(text -> text.replace('\n', space));
        assertReadsAlike(text -> text.replace("\"]\n", "\"" + space + "]" + space + "\n" + space));
    }

    @ParameterizedTest
    @ValueSource(chars = {'\u200B', '\u200C', '\u200D', '\u200E', '\u2060', '\u00AD', '\uFEFF', '\u202A'})
    void invisibleCharactersAnywhere(char invisible) throws IOException {
        assertReadsAlike(text -> text.replaceAll("(?s).", "$0" + invisible));
        assertReadsAlike(text -> text.replaceAll("(?<=\\d) (?=\\d\\.|[A-Z])", "" + invisible));
    }

    @ParameterizedTest
    @ValueSource(strings = {"–", "—", "−", "‑", "－", "―"})
    void anyDash(String dash) throws IOException {
        assertReadsAlike(text -> text.replace("-", dash));
        assertReadsAlike(text -> text.replace("--", "—").replace("0-1", "0 " + dash + " 1"));
    }

    @Test
    void quotedLinesJoinedIntoOne() throws IOException {
        assertReadsAlike(text -> text.replace("\n", " > "));
    }

    @Test
    void aSpaceInTheNameOfATag() throws IOException {
        assertReadsAlike(text -> text.replace("차림", " 차림").replace("대국", "대국 "));
    }

    @Test
    void fullWidthLetters() throws IOException {
        assertReadsAlike(text -> text.chars()
                .mapToObj(letter -> Character.toString(letter > ' ' && letter <= '~' ? letter - '!' + '！' : letter))
                .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "> ", ">", "> > ", ">>", "  > ", "＞ ", "| ", "    "})
    void quotedAndWrappedAtAnyWidth(String bar) throws IOException {
        assertReadsAlike(text -> text.replaceAll("(?m)^", bar));
        for (int width = 8; width < 80; width++) {
            String atSpaces = "(.{1," + width + "})(?: +|$)";
            String anywhere = "(.{" + width + "})(?=.)";
            assertReadsAlike(text ->
                    text.replace('\n', ' ').replaceAll(atSpaces, "$1\r\n").replaceAll("(?m)^", bar));
            assertReadsAlike(text -> text.replaceAll(anywhere, "$1\n").replaceAll("(?m)^", bar));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "출처: 우리 기원 게시판",
                "[출처] 명국 감상|작성자 기사",
                "2024. 3. 5. 14:20",
                "12월25일 제3차 대회",
                "(이하 생략)",
                "* 퍼온 글입니다; 감사합니다",
                "-----",
                "-- \u200B홍길동",
                "— Sent from my phone",
                "1. 포진\n2. 중반",
                "Thanks for reading!",
                "https://example.com/a?b=1",
                "댓글 3 공감 12",
                "[오늘의 “명국” 감상]",
                "#장기 #기보",
                "초 3승 2패 :)"
            })
    void wordsAroundAGame(String words) throws IOException {
        assertReadsAlike(text -> text + words + "\n");
        assertReadsAlike(text -> words + "\n" + text + "\n" + words + "\n\n");
    }

    @Test
    void savingAGameLeavesTheWordsAfterIt(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.gib"), GIB + "\n2024. 3. 5. 우리 기원\n");
        Game game = game(GIB);
        RECORDS.replace(file, 1, game, game.withTags(Map.of(Tags.EVENT, "x")));
        assertThat(file).content(UTF_8).contains("[대회명 \"x\"]").endsWith("6. 21차11\n\n2024. 3. 5. 우리 기원\n");
    }

    @Test
    void namesAndCommentsStayAsWritten() throws IOException {
        String words = "Ｋｉｍ\u00A0“Tiger”\u200B — １";
        Game game = game("> [초대국자 “" + words + "”]\n> １． 02마83 {" + words + "\n> 둘째 줄}");
        assertThat(game.tag(Tags.CHO)).isEqualTo(words);
        assertThat(game.root().children().get(0).notes().comments()).containsExactly(words + "\n둘째 줄");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MS949", "UTF-16", "windows-1252"})
    void curlyQuotesInOtherCharacterSets(Charset charset) throws IOException {
        assertThat(games(OPEN_PGN.replaceAll("\"(.*)\"", "“$1”").getBytes(charset)))
                .map(PastedTextTest::describe)
                .containsExactly(GAME);
    }

    static Stream<List<String>> damagedTags() {
        return Stream.of(
                        "[$1 $2]",
                        "[$1 \"$2]",
                        "[$1 $2\"]",
                        "[$1 \"$2\"",
                        "$1 \"$2\"]",
                        "[$1 “$2]",
                        "[$1: $2]",
                        "[$1 \\\\\"$2\\\\\"]",
                        "($1 \"$2\")")
                .flatMap(damage -> CLEAN.stream()
                        .flatMap(clean -> IntStream.range(0, 2).mapToObj(line -> {
                            String[] lines = clean.split("\n", -1);
                            lines[line] = lines[line].replaceAll("\\[(\\S+) \"(.*)\"]", damage);
                            return List.of(clean, String.join("\n", lines), lines[line]);
                        })));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("damagedTags")
    void aDamagedTagIsNamedAndCostsNoOtherGame(List<String> row) throws IOException {
        List<RecordEntry> entries = entries(row.get(0) + "\n" + row.get(1) + "\n" + row.get(0));
        assertThat(entries)
                .as(row.get(2))
                .map(RecordEntry.Read.class::isInstance)
                .containsExactly(true, false, true);
        assertThat(((RecordEntry.Broken) entries.get(1)).cause())
                .contains("tag is damaged", row.get(2).substring(0, 4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. Hg3 Z1 *                                     | Move 2, Z1",
                "1. Hg3 Q0                                       | Move 2, Q0",
                "1. Hg3 Ra0 *                                    | Move 2, Ra0",
                "[Event \"x\"] 1. Hg3 xyz                        | Move 2, xyz",
                "[Event \"x\"] 1. Hg3/Hz9                        | Move 2, Hz9",
                "[Event \"x\"] 1. Hg3 Hg8/2. xyz                 | Move 3, xyz",
                "[Event \"x\"] 1. Hg3 멋진 수/Hg8 *                 | Move 2, 멋진",
                "[회전 \"1\"] 1. 02마83/2. 12마                      | Move 2, 12마",
                "[회전 \"1\"]/초차림 상마마상/[한차림 \"마상상마\"] 1. 71졸72 | tag is damaged",
                "[초차림 \"마상상마\"] 1. 02마83 2. 13마34               | setup tag of Han is missing",
                "[Event \"x\"] 1. Hd3 *                          | No tag gives the setups",
                "[Cho \"마마상상\"] 1. Hc3 *                        | setup 마마상상"
            })
    void aFaultNamesItsCause(String text, String cause) throws IOException {
        assertThat(entries(text.replace('/', '\n')))
                .singleElement()
                .isInstanceOfSatisfying(
                        RecordEntry.Broken.class,
                        broken -> assertThat(broken.cause()).contains(cause));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Z0", "<>", "0000", "--", "—", "Pass", "한수쉼"})
    void anyPass(String pass) throws IOException {
        assertThat(moves(game("1. Hg3 " + pass + " 2. Hc3 *"))).isEqualTo("h1g3 e9e9 b1c3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Cho \"상마마상\"] [Han \"마상마상\"]",
                "[cho \"象馬馬象\"] [HAN \"마 상 마 상\"]",
                "[Cho \"E·H·H·E\"] [Han \"hehe\"]",
                "[Cho \"바깥상 차림\"] [Han \"right elephant\"]",
                "[초차림 \"상마마상\"] [한차림 \"상마상마\"]"
            })
    void setupTagsInEitherFormat(String tags) throws IOException {
        assertThat(game(tags + "\n1. Pa5 *").startPosition().fen()).isEqualTo(START);
        assertThat(game(tags + "\n1. 71졸61").startPosition().fen()).isEqualTo(START);
    }

    @Test
    void aFenOverridesSetupsAndChoMayBeAName() throws IOException {
        assertThat(game("[Cho \"마상상마\"] [FEN \"" + START + "\"] 1. Pa5 *")
                        .startPosition()
                        .fen())
                .isEqualTo(START);
        assertThat(game("[Cho \"Ben\"] [Han \"한철수\"] 1. Pa5 *").startPosition()).isEqualTo(Position.start());
    }

    /** Twice in one file, so that the games must also be told apart. */
    private static void assertReadsAlike(UnaryOperator<String> paste) throws IOException {
        for (String clean : CLEAN) {
            String text = paste.apply(clean) + "\n" + paste.apply(clean);
            assertThat(entries(text))
                    .as(text)
                    .map(entry -> entry instanceof RecordEntry.Read read ? describe(read.game()) : entry.toString())
                    .containsExactly(GAME, GAME);
        }
    }

    private static String describe(Game game) {
        return game.startPosition().fen() + " " + moves(game) + " " + result(game);
    }
}
