package org.janggi.engine.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Decodes a stream of unknown character set in one pass. The set is chosen at the first byte that is not ASCII, however
 * late that comes. The same bytes always give the same characters, so a second pass can find where one of them lies.
 */
final class DecodingReader extends Reader {
    private static final int LOOK_AHEAD = 1 << 15;
    private static final int LONGEST_RUN = 256;

    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(2 * LOOK_AHEAD).limit(0);
    private final CharBuffer letters = CharBuffer.allocate(1 << 13).limit(0);
    private final boolean padded;
    private CharsetDecoder decoder;
    private long bytesDropped;
    private long lettersDecoded;
    /** The bytes before this offset were in the last sample, so an error among them starts no new guess. */
    private long guessedUpTo;

    private boolean exhausted;

    DecodingReader(InputStream in) throws IOException {
        this.in = in;
        fill();
        Charset known = CharsetGuess.ofStart(bytes);
        decoder = (known == null ? StandardCharsets.US_ASCII : known).newDecoder();
        guessedUpTo = known == null ? 0 : Long.MAX_VALUE;
        padded = !CharsetGuess.isWide(decoder.charset());
    }

    /** The character set of the text decoded last. */
    Charset charset() {
        return isAsciiSoFar() ? UTF_8 : decoder.charset();
    }

    /** The character set here or, if only ASCII came so far, of what follows. This skips text. */
    Charset charsetFromHere() throws IOException {
        boolean more = true;
        while (more && isAsciiSoFar()) {
            more = decode(letters.capacity());
        }
        return charset();
    }

    /** Skips to a character, in place of reading, and returns the number of bytes before it. */
    long bytesBefore(long letter) throws IOException {
        boolean more = true;
        while (more && lettersDecoded < letter) {
            more = decode((int) Math.min(letters.capacity(), letter - lettersDecoded));
        }
        return position();
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        if (!letters.hasRemaining() && !decode(letters.capacity())) {
            return -1;
        }
        int count = Math.min(length, letters.remaining());
        letters.get(target, offset, count);
        return count;
    }

    /** The stream is its owner's to close. */
    @Override
    public void close() {}

    private boolean decode(int most) throws IOException {
        letters.clear().limit(most);
        boolean room = true;
        while (room && letters.position() == 0 && fill()) {
            room = decodeRun();
        }
        lettersDecoded += letters.flip().remaining();
        return letters.hasRemaining();
    }

    /** Decodes up to the next padding or fault, and says whether there is room for more. */
    private boolean decodeRun() {
        int filled = bytes.limit();
        int start = bytes.position();
        int end = start;
        // Short of the buffer's end, so that a run of faults does not search all of it for each one.
        int reach = Math.min(filled, start + LONGEST_RUN);
        while (end < reach && !(padded && bytes.get(end) == 0x1A)) {
            end++;
        }
        CoderResult result = decoder.decode(bytes.limit(end), letters, false);
        bytes.limit(filled);
        if (bytes.position() == start && !result.isOverflow()) {
            passFault(result.isError() && !padded ? result.length() : 1);
        }
        return !result.isOverflow();
    }

    private void passFault(int length) {
        if (padded && CharsetGuess.isPadding(bytes.get(bytes.position()))) {
            bytes.get();
        } else if (position() >= guessedUpTo) {
            ByteBuffer sample =
                    CharsetGuess.sampleOf(bytes.slice(bytes.position(), Math.min(LOOK_AHEAD, bytes.remaining())));
            // Neither UTF-8 nor MS949: Windows-1252 if no set was chosen yet, otherwise a damaged byte.
            Charset otherwise = isAsciiSoFar() ? Charset.forName("windows-1252") : decoder.charset();
            decoder = CharsetGuess.ofSample(sample, otherwise).newDecoder();
            guessedUpTo = position() + sample.limit();
        } else {
            bytes.position(bytes.position() + length);
            letters.put('\uFFFD');
        }
    }

    private boolean isAsciiSoFar() {
        return decoder.charset().equals(StandardCharsets.US_ASCII);
    }

    private long position() {
        return bytesDropped + bytes.position();
    }

    /** Keeps the look-ahead full, and says whether any byte is left. */
    private boolean fill() throws IOException {
        if (!exhausted && bytes.remaining() < LOOK_AHEAD) {
            bytesDropped += bytes.position();
            bytes.compact();
            int count = in.readNBytes(bytes.array(), bytes.position(), bytes.remaining());
            exhausted = count < bytes.remaining();
            bytes.position(bytes.position() + count).flip();
        }
        return bytes.hasRemaining();
    }
}
