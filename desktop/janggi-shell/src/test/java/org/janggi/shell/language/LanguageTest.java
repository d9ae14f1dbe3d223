package org.janggi.shell.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    @ParameterizedTest
    @CsvSource({
        "SYSTEM, ko-KR, true, ko-KR",
        "SYSTEM, de-DE, true, de-DE",
        "ENGLISH, ko-KR, true, en",
        "ENGLISH, en-GB, true, en-GB",
        "KOREAN, en-US, true, ko-KR",
        "KOREAN, en-US, false, en",
        "SYSTEM, ko-KR, false, en"
    })
    void theChoiceTheSystemAndTheFontsDecide(Language chosen, String system, boolean font, String expected) {
        assertThat(chosen.locale(Locale.forLanguageTag(system), () -> font).toLanguageTag())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "en-US, org.netbeans.Main --branding janggi, true",
        "en-US, org.netbeans.Main --locale en:US, false",
        "en, '', false"
    })
    void theOptionWinsOverAChoiceOfKorean(String locale, String command, boolean korean) {
        Properties system = new Properties();
        system.setProperty("user.language", "en");
        system.setProperty("user.country", "US");
        system.setProperty("sun.java.command", command);
        assertThat(LaunchLocale.of(Locale.forLanguageTag(locale), system).wantsKorean(Language.KOREAN))
                .isEqualTo(korean);
    }
}
