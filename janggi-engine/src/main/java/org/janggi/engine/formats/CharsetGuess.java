package org.janggi.engine.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a text's character set from its bytes. No library does this well enough for records: juniversalchardet misses
 * 16 of 99 real GIB files, and both it and ICU4J take a PGN with a few MS949 names for Windows-1252.
 */
final class CharsetGuess {
    private static final List<Charset> WITH_MARK = List.of(
            UTF_8,
            Charset.forName("UTF-32LE"),
            Charset.forName("UTF-32BE"),
            StandardCharsets.UTF_16LE,
            StandardCharsets.UTF_16BE);
    private static final int OPENING = 512;
    private static final int SAMPLE_SIZE = 256;

    private CharsetGuess() {}

    /** The set named by a byte-order mark, which is then consumed, or UTF-16 told by its zeros; else null. */
    static @Nullable Charset ofStart(ByteBuffer start) {
        for (Charset charset : WITH_MARK) {
            ByteBuffer mark = charset.encode("\uFEFF");
            if (start.remaining() >= mark.remaining()
                    && start.slice(0, mark.remaining()).equals(mark)) {
                start.position(mark.remaining());
                return charset;
            }
        }
        int length = Math.min(start.remaining(), OPENING);
        int oddZeros = 0;
        for (int i = 0; i < length; i++) {
            if (start.get(i) == 0) {
                oddZeros += i % 2 == 1 ? 1 : -1;
            }
        }
        if (Math.abs(oddZeros) <= length / 8 + 1) {
            return null;
        }
        return oddZeros > 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    /** The bytes up to the 256th that is not ASCII. A longer sample would let later damage change the guess. */
    static ByteBuffer sampleOf(ByteBuffer ahead) {
        int length = 0;
        for (int nonAscii = 0; length < ahead.limit() && nonAscii < SAMPLE_SIZE; length++) {
            nonAscii += isNonAscii(ahead.get(length)) ? 1 : 0;
        }
        return ahead.slice(0, length);
    }

    /**
     * UTF-8 or MS949, whichever has fewer errors, so that one damaged byte does not decide.
     *
     * @param otherwise for a sample that fits neither
     */
    static Charset ofSample(ByteBuffer sample, Charset otherwise) {
        int utf8Faults = faults(UTF_8, sample);
        if (utf8Faults == 0) {
            return UTF_8;
        }
        Charset korean = Charset.forName("MS949");
        int koreanFaults = faults(korean, sample);
        long nonAscii = IntStream.range(0, sample.limit())
                .filter(i -> isNonAscii(sample.get(i)))
                .count();
        if (2L * Math.min(utf8Faults, koreanFaults) > nonAscii) {
            return otherwise;
        }
        return utf8Faults < koreanFaults ? UTF_8 : korean;
    }

    /** Older programs fill the gaps between games with these. */
    static boolean isPadding(byte value) {
        return value == (byte) 0xFF || value == 0x1A;
    }

    static boolean isWide(Charset charset) {
        return charset.name().startsWith("UTF-16") || charset.name().startsWith("UTF-32");
    }

    private static boolean isNonAscii(byte value) {
        return value < 0 && !isPadding(value);
    }

    private static int faults(Charset charset, ByteBuffer sample) {
        ByteBuffer bytes = sample.duplicate();
        CharBuffer letters = CharBuffer.allocate(bytes.remaining() + 1);
        CharsetDecoder decoder = charset.newDecoder();
        int faults = 0;
        while (decoder.decode(bytes, letters, false).isError()) {
            faults += isPadding(bytes.get()) ? 0 : 1;
        }
        return faults;
    }
}
