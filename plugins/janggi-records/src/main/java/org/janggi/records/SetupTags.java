package org.janggi.records;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.PlainText;
import org.janggi.engine.records.Transcript;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;

/** The tags that name setups: GIB's, which read both from Cho's left, and Cho and Han, each from that player's own. */
final class SetupTags {
    /** Cho's and Han's, in their usual spelling and then in the rarer one. */
    static final List<String> GIB = List.of("초차림", "한차림", "초포진", "한포진");

    static final List<String> OWN_LEFT = List.of("Cho", "Han");

    private static final Setup USUAL = Setup.HEEH;
    private static final Pattern FILLER = Pattern.compile("\\P{L}|차림|포진|ELEPHANTS?|SETUP");
    private static final Pattern PIECES = Pattern.compile("[마상馬象HENB]{3,}");
    private static final Map<String, Setup> NAMES = Map.of(
            "오른상",
            Setup.HEHE,
            "RIGHT",
            Setup.HEHE,
            "왼상",
            Setup.EHEH,
            "LEFT",
            Setup.EHEH,
            "안상",
            Setup.HEEH,
            "바깥상",
            Setup.EHHE,
            "INNER",
            Setup.HEEH,
            "OUTER",
            Setup.EHHE);
    private static final Map<List<Setup>, Position> STARTS = starts();

    /** Reads a record's moves from a start. */
    @FunctionalInterface
    interface Replay {
        Game from(Position start) throws BadRecordException;
    }

    private SetupTags() {}

    static boolean anyIn(Transcript record) throws BadRecordException {
        return named(record, Side.CHO).isPresent() || named(record, Side.HAN).isPresent();
    }

    /** Replays from the setups named. If one is missing and another than the usual would fit, the fault says so. */
    static Game replay(Transcript record, Replay replay) throws BadRecordException {
        Optional<Setup> cho = named(record, Side.CHO);
        Optional<Setup> han = named(record, Side.HAN);
        List<Setup> assumed = List.of(cho.orElse(USUAL), han.orElse(USUAL));
        try {
            return replay.from(Objects.requireNonNull(STARTS.get(assumed)));
        } catch (BadRecordException fault) {
            boolean anotherFits = STARTS.entrySet().stream()
                    .filter(start -> !start.getKey().equals(assumed))
                    .filter(start -> cho.stream().allMatch(start.getKey().get(0)::equals))
                    .filter(start -> han.stream().allMatch(start.getKey().get(1)::equals))
                    .anyMatch(start -> fits(replay, start.getValue()));
            if (!anotherFits) {
                throw fault;
            }
            String missing = cho.isPresent() ? "han" : han.isPresent() ? "cho" : "both";
            BadRecordException cause = RecordMessages.fault(fault.line(), "setup.missing." + missing, fault.reason());
            throw fault.partial().map(cause::after).orElse(cause);
        }
    }

    /** Cho's and Han's, if they describe the position. */
    static Optional<List<Setup>> shownBy(Position start) {
        return STARTS.entrySet().stream()
                .filter(entry -> entry.getValue().hash() == start.hash())
                .map(Map.Entry::getKey)
                .findAny();
    }

    /** The value of GIB's tag. */
    static String words(Setup setup, Side side) {
        StringBuilder words = new StringBuilder(setup.name().replace('H', '마').replace('E', '상'));
        return (side == Side.CHO ? words : words.reverse()).toString();
    }

    private static boolean fits(Replay replay, Position start) {
        try {
            replay.from(start);
            return true;
        } catch (BadRecordException fault) {
            return false;
        }
    }

    private static Optional<Setup> named(Transcript record, Side side) throws BadRecordException {
        int index = side == Side.CHO ? 0 : 1;
        Optional<Tag> gib = record.tag(GIB.get(index)).or(() -> record.tag(GIB.get(index + 2)));
        Tag tag = gib.or(() -> record.tag(OWN_LEFT.get(index))).orElse(null);
        if (tag == null) {
            return Optional.empty();
        }
        String value = FILLER.matcher(PlainText.of(tag.value()).toUpperCase(Locale.ROOT))
                .replaceAll("");
        String order = value.replace('馬', '마')
                .replace('H', '마')
                .replace('N', '마')
                .replace('象', '상')
                .replace('E', '상')
                .replace('B', '상');
        Optional<Setup> setup = Arrays.stream(Setup.values())
                .filter(each -> words(each, gib.isPresent() ? side : Side.CHO).equals(order))
                .findAny()
                .or(() -> Optional.ofNullable(NAMES.get(value)));
        // Cho and Han may hold the players' names instead.
        boolean meant = gib.isPresent()
                ? !value.equals(GibTags.UNKNOWN) && !tag.value().strip().matches("[-?]+")
                : PIECES.matcher(value).matches() && !tag.value().matches(".*[a-z].*");
        if (setup.isEmpty() && meant) {
            throw RecordMessages.fault(tag.line(), "gib.setup", RecordMessages.quote(tag));
        }
        return setup;
    }

    private static Map<List<Setup>, Position> starts() {
        Map<List<Setup>, Position> starts = new HashMap<>();
        for (Setup cho : Setup.values()) {
            for (Setup han : Setup.values()) {
                starts.put(List.of(cho, han), Position.start(cho, han));
            }
        }
        return starts;
    }
}
