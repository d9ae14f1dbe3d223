package org.janggi.engine.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, JANGGI_HOME, /own, /own",
        "Linux, JANGGI_HOME, '', /me/.local/share/janggi",
        "Linux, XDG_DATA_HOME, /data, /data/janggi",
        "Linux, HOME, /other, /other/.local/share/janggi",
        "Mac OS X, XDG_DATA_HOME, /data, /me/Library/Application Support/Janggi",
        "Windows 11, APPDATA, /roaming, /roaming/Janggi"
    })
    void followsTheSystemsCustom(String system, String variable, String value, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, value), system, Path.of("/me")))
                .isEqualTo(expected.toAbsolutePath());
    }
}
