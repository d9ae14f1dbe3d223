package org.janggi.engine.session;

/**
 * Someone in the series. Equal participants share a tally, whichever side they play.
 *
 * @param name what they are called, or empty
 * @param number 1 or 2 where the name alone does not tell two people apart, else 0
 */
public record Participant(String name, int number) {

    public static Participant named(String name) {
        return new Participant(name.strip(), 0);
    }

    /** One of two people at a screen, numbered only if their name is missing or shared. */
    public static Participant oneOfTwo(String name, String othersName, int number) {
        boolean distinct = !name.isBlank() && !name.strip().equals(othersName.strip());
        return new Participant(name.strip(), distinct ? 0 : number);
    }
}
