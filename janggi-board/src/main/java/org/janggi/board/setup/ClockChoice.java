package org.janggi.board.setup;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.settings.Settings;

/** The clock that is chosen in the setup, as it is kept in the settings. */
record ClockChoice(Settings settings) {
    static final String NONE = "none";
    static final String CUSTOM = "custom";

    /** What there is to choose from. A preset goes by its text. */
    static final List<String> KINDS = Stream.of(
                    Stream.of(NONE), TimeControl.PRESETS.stream().map(TimeControl::toString), Stream.of(CUSTOM))
            .flatMap(Function.identity())
            .toList();

    private static final String KEY = "setup.clock";

    /** A field of the custom clock. */
    enum Part {
        MAIN("10:00"),
        PERIODS("0"),
        PERIOD("30"),
        INCREMENT("0");

        private final String atFirst;

        Part(String atFirst) {
            this.atFirst = atFirst;
        }

        String key() {
            return KEY + "." + name().toLowerCase(Locale.ROOT);
        }
    }

    String kind() {
        String kind = settings.get(KEY, NONE);
        return KINDS.contains(kind) ? kind : NONE;
    }

    void setKind(String kind) {
        settings.put(KEY, kind);
    }

    boolean isCustom() {
        return CUSTOM.equals(kind());
    }

    String text(Part part) {
        return settings.get(part.key(), part.atFirst);
    }

    void setText(Part part, String text) {
        settings.put(part.key(), text);
    }

    Optional<TimeControl> control() {
        return isCustom() ? custom().control() : TimeControl.parse(kind());
    }

    Optional<String> objection() {
        return isCustom() ? custom().objection() : Optional.empty();
    }

    private CustomClock custom() {
        return new CustomClock(text(Part.MAIN), text(Part.PERIODS), text(Part.PERIOD), text(Part.INCREMENT));
    }
}
