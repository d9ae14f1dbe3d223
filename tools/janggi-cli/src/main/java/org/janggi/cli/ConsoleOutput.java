package org.janggi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BooleanSupplier;

/** Turns the commands' UTF-8 into the code page of a Windows console. */
final class ConsoleOutput extends OutputStream {
    private final OutputStream console;
    private final Charset codePage;
    private final CharsetDecoder decoder = UTF_8.newDecoder();

    /** The start of a character whose end has not been written yet. */
    private ByteBuffer pending = ByteBuffer.allocate(0);

    ConsoleOutput(OutputStream console, Charset codePage) {
        this.console = console;
        this.codePage = codePage;
    }

    /**
     * A stream that takes UTF-8, and leaves it so for a pipe or a file.
     *
     * @param name {@code stdout} or {@code stderr}
     */
    static OutputStream open(FileDescriptor descriptor, String name) {
        OutputStream raw = new FileOutputStream(descriptor);
        return codePage(name, System.getProperties(), ConsoleOutput::isInteractive)
                .<OutputStream>map(codePage -> new ConsoleOutput(raw, codePage))
                .orElse(raw);
    }

    /** Empty unless the stream leads to a Windows console that does not take UTF-8. */
    static Optional<Charset> codePage(String name, Properties system, BooleanSupplier interactive) {
        if (!system.getProperty("os.name", "").startsWith("Windows")) {
            return Optional.empty();
        }
        // Java 17 and 18 set this for a console only. Later ones set the other for a pipe too, to the native encoding.
        String encoding = system.getProperty("sun." + name + ".encoding");
        String later = system.getProperty(name + ".encoding");
        if (encoding == null
                && later != null
                && (!later.equalsIgnoreCase(system.getProperty("native.encoding")) || interactive.getAsBoolean())) {
            encoding = later;
        }
        return Optional.ofNullable(encoding)
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .filter(charset -> !charset.equals(UTF_8));
    }

    /** Java 22 to 24 have a console even for pipes, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pending = ByteBuffer.allocate(pending.remaining() + length)
                .put(pending)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(pending.remaining());
        if (decoder.decode(pending, text, false).isError()) {
            // A command was asked for another encoding, which is most likely the console's own.
            console.write(pending.array());
            pending.position(pending.limit());
        } else {
            console.write(text.flip().toString().getBytes(codePage));
        }
    }

    @Override
    public void flush() throws IOException {
        console.flush();
    }
}
