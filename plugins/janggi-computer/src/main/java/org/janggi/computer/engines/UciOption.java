package org.janggi.computer.engines;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One {@code option} line of an engine's introduction. */
record UciOption(String name, String type, String usual, long least, long most, List<String> choices) {
    static final String VARIANT = "UCI_Variant";
    static final String MULTI_PV = "MultiPV";

    /** The app sets these itself, or relies on their defaults. */
    private static final List<String> RESERVED = List.of(VARIANT, MULTI_PV, "Ponder", "Protocol", "UCI_Chess960");

    private static final Pattern DECLARATION =
            Pattern.compile("option name (.{1,100}?) type (check|spin|combo|string)\\b(.*)");

    static Optional<UciOption> parse(String line) {
        Matcher declared = DECLARATION.matcher(line);
        if (!declared.matches()) {
            return Optional.empty();
        }
        String type = declared.group(2);
        List<String> parts =
                List.of(declared.group(3).split(type.equals("string") ? "^ " : " (?=(default|min|max|var) )", -1));
        String usual = values(parts, "default").findFirst().orElse("");
        long least = bound(parts, "min", Integer.MIN_VALUE);
        return Optional.of(new UciOption(
                declared.group(1),
                type,
                usual.equals("<empty>") ? "" : usual,
                least,
                Math.max(least, bound(parts, "max", Integer.MAX_VALUE)),
                values(parts, "var").limit(1000).toList()));
    }

    boolean isForPlayer() {
        return RESERVED.stream().noneMatch(name::equalsIgnoreCase);
    }

    /** The nearest value that the engine takes. */
    String fit(String value) {
        return switch (type) {
            case "spin" -> Long.toString(Numbers.within(value, least, most, Numbers.within(usual, least, most, least)));
            case "check" -> Boolean.toString(Boolean.parseBoolean(value));
            case "combo" -> choices.contains(value) ? value : usual;
            default -> value;
        };
    }

    private static long bound(List<String> parts, String key, long fallback) {
        return Numbers.within(
                values(parts, key).findFirst().orElse(""), Integer.MIN_VALUE, Integer.MAX_VALUE, fallback);
    }

    private static Stream<String> values(List<String> parts, String key) {
        return parts.stream().filter(part -> part.startsWith(key + " ")).map(part -> part.substring(key.length() + 1));
    }
}
