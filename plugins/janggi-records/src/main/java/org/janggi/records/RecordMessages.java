package org.janggi.records;

import org.janggi.engine.records.BadRecordException;
import org.janggi.engine.records.Transcript.Kind;
import org.janggi.engine.records.Transcript.Tag;
import org.janggi.engine.records.Transcript.Token;
import org.openide.util.NbBundle;

/** The plugin's messages. */
final class RecordMessages {
    private RecordMessages() {}

    static String of(String key, Object... values) {
        return NbBundle.getMessage(RecordMessages.class, key, values);
    }

    static BadRecordException fault(int line, String key, Object... values) {
        return new BadRecordException(line, of(key, values));
    }

    /** A tag's value, short and printable. */
    static String quote(Tag tag) {
        return new Token(Kind.WORD, tag.value(), tag.line()).quote();
    }
}
