package org.janggi.board.result;

import java.net.URI;

/**
 * A link that opens a new mail, and that is short enough for any system to pass on.
 *
 * @param isWhole false if the player has to paste the text
 */
record MailLink(URI uri, boolean isWhole) {
    /** Windows cuts a longer link off, or refuses it. One Hangul syllable takes nine characters. */
    static final int MAX_LENGTH = 2000;

    /** Carries the text, else the summary, else only the subject: a record that is cut off would look whole. */
    static MailLink of(String text, String summary) {
        URI whole = ResultText.mailTo(text);
        if (fits(whole)) {
            return new MailLink(whole, true);
        }
        URI brief = ResultText.mailTo(summary);
        return new MailLink(fits(brief) ? brief : ResultText.mailTo(""), false);
    }

    private static boolean fits(URI uri) {
        return uri.toASCIIString().length() <= MAX_LENGTH;
    }
}
