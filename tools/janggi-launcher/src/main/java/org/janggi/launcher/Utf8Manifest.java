package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Makes UTF-8 the code page of {@code java.exe} and {@code javaw.exe}, when the installer is built. Java reads its own
 * path and its arguments in the code page, so unless Windows is Korean it could not start from a folder with a Hangul
 * name, nor be given such a file.
 */
public final class Utf8Manifest {
    private static final String START = "<assembly ";
    private static final String END = "</assembly>";
    private static final String SETTINGS_END = "</asmv3:windowsSettings>";
    private static final String CODE_PAGE =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    // Offsets in a 64-bit program: the first from the file's start, the others from its PE header.
    private static final int PE_HEADER_AT = 0x3C;
    private static final int CHECKSUM = 88;
    private static final int SIGNATURE_ENTRY = 168;

    private Utf8Manifest() {}

    /** Takes the programs to change in place. */
    public static void main(String[] programs) throws IOException {
        for (String program : programs) {
            Path file = Path.of(program);
            Files.write(file, withoutSignature(withUtf8(Files.readAllBytes(file))));
        }
    }

    /** The manifest keeps its length, so nothing else in the file moves. Shorter spellings make the room. */
    static byte[] withUtf8(byte[] program) throws IOException {
        String text = new String(program, ISO_8859_1);
        int start = text.indexOf(START);
        int end = text.indexOf(END, start);
        String old = start < 0 || end < 0 ? "" : text.substring(start, end);
        if (old.contains("activeCodePage")) {
            return program;
        }
        String changed = old.replaceAll("(?s)<!--.*?-->|<description>.*?</description>", "")
                .replaceAll("\\s+", " ")
                .replace("> <", "><")
                .replaceAll("<(\\w+)( [^<>]*)></\\1>", "<$1$2/>")
                .replace(SETTINGS_END, CODE_PAGE + SETTINGS_END);
        if (!changed.contains(CODE_PAGE) || changed.length() > old.length()) {
            throw new IOException("This JDK's launcher has no manifest with room for a code page. Use another JDK.");
        }
        String padding = " ".repeat(old.length() - changed.length());
        return (text.substring(0, start) + changed + padding + text.substring(end)).getBytes(ISO_8859_1);
    }

    /** The vendor's signature no longer holds, and an antivirus takes a broken one for worse than none. */
    static byte[] withoutSignature(byte[] program) {
        ByteBuffer bytes = ByteBuffer.wrap(program.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int header = bytes.getInt(PE_HEADER_AT);
        int signature = bytes.getInt(header + SIGNATURE_ENTRY);
        bytes.putInt(header + CHECKSUM, 0).putLong(header + SIGNATURE_ENTRY, 0);
        return Arrays.copyOf(bytes.array(), signature == 0 ? program.length : signature);
    }
}
