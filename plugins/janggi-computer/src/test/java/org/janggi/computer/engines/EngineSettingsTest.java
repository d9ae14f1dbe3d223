package org.janggi.computer.engines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.janggi.computer.analysis.Analyst;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.Settings;
import org.junit.jupiter.api.Test;

class EngineSettingsTest {
    private static final Map<String, String> STORED = Map.of(
            "computer.engine.external", "true",
            "computer.engine.threads", "1",
            "computer.engine.hash", "16",
            "computer.engine.program", "/opt/my engine",
            "computer.engine.arguments", "uci",
            "computer.engine.name", "Mine",
            "computer.engine.options", "Skill Level\t3\nBook\ta b.bin");

    private record MapSettings(Map<String, String> values) implements Settings {
        @Override
        public String get(String key, String fallback) {
            return values.getOrDefault(key, fallback);
        }

        @Override
        public void put(String key, String value) {
            values.put(key, value);
        }

        @Override
        public Subscription watch(Runnable watcher) {
            return () -> {};
        }
    }

    @Test
    void readsAndWritesTheStoredForm() {
        EngineSettings choice = EngineSettings.read(new MapSettings(STORED));
        MapSettings written = new MapSettings(new HashMap<>());
        choice.write(written);

        assertThat(choice.program().options()).isEqualTo(Map.of("Skill Level", "3", "Book", "a b.bin"));
        assertThat(written.values()).isEqualTo(STORED);
        assertThat(Analysts.title(written)).isEqualTo("Mine");
    }

    @Test
    void fallsBackFromDamagedSettings() {
        EngineSettings choice = EngineSettings.read(new MapSettings(Map.of(
                "computer.engine.external", "true", "computer.engine.threads", "-4", "computer.engine.hash", "lots")));

        assertThat(choice).isEqualTo(new EngineSettings(false, 1, 32, new EngineProgram("", "", "", Map.of())));
    }

    @Test
    void anOpponentIsNamedAfterItsEngineAndKeepsIt() {
        MapSettings settings = new MapSettings(new HashMap<>(STORED));
        settings.put("computer.engine.name", "Fairy-Stockfish 11.1 LB 64");
        Supplier<Analyst> kept = Analysts.keepChosen(settings);
        assertThat(Analysts.externalName(settings)).contains("Fairy-Stockfish");

        settings.putBoolean("computer.engine.external", false);

        assertThat(Analysts.externalName(settings)).isEmpty();
        try (Analyst analyst = kept.get()) {
            assertThat(analyst).isInstanceOf(ExternalAnalyst.class);
        }
    }
}
