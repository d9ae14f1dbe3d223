package org.janggi.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.janggi.engine.rules.Setup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSettingsTest {
    private Path file;

    @BeforeEach
    void locate(@TempDir Path folder) {
        file = folder.resolve("settings.properties");
    }

    @Test
    void opensFormatOne() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("settings-format-1.properties")) {
            Files.copy(fixture, file);
        }
        FileSettings settings = new FileSettings(file);

        assertThat(settings.get("setup.cho.name", "")).isEqualTo("기사 =1");
        assertThat(settings.getBoolean("board.flipped", false)).isTrue();
        assertThat(settings.getEnum("rules.modern.han.setup", Setup.HEHE)).isEqualTo(Setup.EHHE);
        assertThat(settings.getEnum("theme", Setup.HEHE)).isEqualTo(Setup.HEHE);
    }

    @Test
    void twoInstancesKeepEachOthersChanges() {
        FileSettings one = new FileSettings(file);
        FileSettings other = new FileSettings(file);
        one.put("name", "<html>\"\\u 한\n#x");
        one.save();
        other.put("theme", "light");
        other.save();

        FileSettings restarted = new FileSettings(file);
        assertThat(restarted.get("name", "")).isEqualTo("<html>\"\\u 한\n#x");
        assertThat(restarted.get("theme", "")).isEqualTo("light");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAFileEditedByHand(String charset) throws IOException {
        Files.writeString(file, "\uFEFFtheme = light \r\npath=C:\\users\r\nname=한", Charset.forName(charset));
        FileSettings settings = new FileSettings(file);

        assertThat(settings.get("theme", "")).isEqualTo("light");
        assertThat(settings.get("path", "")).isEqualTo("C:\\users");
        assertThat(settings.get("name", "")).isEqualTo("한");
    }
}
