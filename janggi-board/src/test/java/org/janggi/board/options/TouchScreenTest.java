package org.janggi.board.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TouchScreenTest {
    @Test
    void aTouchScreenCountsAndATouchPadDoesNot(@TempDir Path records) throws IOException {
        assertThat(TouchScreen.isListedIn(records.resolve("missing"))).isFalse();

        Files.writeString(records.resolve("+input5"), "E:ID_INPUT=1\nE:ID_INPUT_TOUCHPAD=1\n");
        assertThat(TouchScreen.isListedIn(records)).isFalse();

        Files.writeString(records.resolve("+input9"), "E:ID_INPUT=1\nE:ID_INPUT_TOUCHSCREEN=1\n");
        assertThat(TouchScreen.isListedIn(records)).isTrue();
    }
}
