package org.janggi.computer.engines;

/** Numbers from an engine or a settings file, where anything may stand. */
final class Numbers {
    private Numbers() {}

    static long within(String text, long least, long most, long fallback) {
        try {
            return Math.max(least, Math.min(most, Long.parseLong(text)));
        } catch (NumberFormatException e) {
            return fallback;
        }
    }
}
