package org.janggi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleOutputTest {
    private static final Charset KOREAN = Charset.forName("MS949");
    private static final String TEXT = "[White \"똠기사\"] 楚 1. 79졸78\n";

    private final ByteArrayOutputStream console = new ByteArrayOutputStream();
    private final OutputStream out = new ConsoleOutput(console, KOREAN);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 100})
    void hangulArrivesInTheCodePageHoweverTheWritesCutIt(int size) throws IOException {
        byte[] bytes = TEXT.getBytes(UTF_8);
        for (int i = 0; i < bytes.length; i += size) {
            out.write(bytes, i, Math.min(size, bytes.length - i));
        }
        assertThat(console.toString(KOREAN)).isEqualTo(TEXT);
    }

    @Test
    void whatIsInTheCodePageAlreadyPassesThrough() throws IOException {
        out.write("[초대국자 \"김\"]\n".getBytes(KOREAN));
        assertThat(console.toString(KOREAN)).isEqualTo("[초대국자 \"김\"]\n");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Java 17 in a console,       Windows 11, sun.stdout.encoding, ms949, false, MS949",
        "Java 17 into a pipe,        Windows 11, sun.stderr.encoding, ms949, false,",
        "a console set to UTF-8,     Windows 11, sun.stdout.encoding, UTF-8, true,",
        "an unknown code page,       Windows 11, sun.stdout.encoding, cp1,   true,",
        "Java 21 in a console,       Windows 11, stdout.encoding,     ms949, true,  MS949",
        "Java 21 in another console, Windows 11, stdout.encoding,     cp437, false, IBM437",
        "Java 21 into a pipe,        Windows 11, stdout.encoding,     MS949, false,",
        "a terminal on Linux,        Linux,      sun.stdout.encoding, EUC-KR, true,"
    })
    void onlyAWindowsConsoleLeavesUtf8(
            String name, String os, String property, String value, boolean interactive, Charset expected) {
        Properties system = new Properties();
        system.setProperty("os.name", os);
        system.setProperty("native.encoding", "MS949");
        system.setProperty(property, value);
        assertThat(ConsoleOutput.codePage("stdout", system, () -> interactive))
                .isEqualTo(Optional.ofNullable(expected));
    }
}
