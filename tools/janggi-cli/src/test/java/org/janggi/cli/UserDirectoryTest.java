package org.janggi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserDirectoryTest {
    private static final Map<String, String> HOME = Map.of("HOME", "/h", "APPDATA", "/roaming");

    @ParameterizedTest
    @CsvSource({
        "Linux, /h/.janggi/1.0",
        "Mac OS X, /h/Library/Application Support/janggi/1.0",
        "Windows 11, /roaming/janggi/1.0"
    })
    void theAppsOwnConfigurationNamesTheUsualFolder(String system, String folder) throws IOException {
        Path configuration = Path.of(System.getProperty("janggi.root"), "application/src/main/app/etc/janggi.conf");

        assertThat(UserDirectory.locate(List.of(), HOME, system, Files.readAllLines(configuration)))
                .isEqualTo(Path.of(folder));
    }

    @Test
    void theOptionWinsOverTheVariableAndThatOverTheConfiguration() {
        List<String> edited = List.of("default_userdir=\"${HOME}/my janggi\"");
        Map<String, String> variable = Map.of("JANGGI_USERDIR", "/v");

        assertThat(UserDirectory.locate(List.of(), HOME, "Linux", edited)).isEqualTo(Path.of("/h/my janggi"));
        assertThat(UserDirectory.locate(List.of("--", "--userdir=/o"), variable, "Linux", edited))
                .isEqualTo(Path.of("/v"));
        assertThat(UserDirectory.locate(List.of("--userdir=/o"), variable, "Linux", edited))
                .isEqualTo(Path.of("/o"));
        assertThat(UserDirectory.locate(List.of("perft", "--userdir", "/o"), variable, "Linux", edited))
                .isEqualTo(Path.of("/o"));
    }
}
