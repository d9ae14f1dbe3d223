package org.janggi.lab;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * A file of self-play that is open to be added to. After the format's number, each game has its length, its checksum and
 * its bytes. A last game that a break cut short is left out.
 */
final class GameFile implements Closeable {
    private static final byte[] FORMAT = {'J', 'G', 0, 2};
    private static final int HEADER = 2 * Integer.BYTES;
    private static final int LONGEST_GAME = 1 << 19;

    private final FileChannel channel;
    private long games;
    private long positions;

    GameFile(Path file) throws IOException {
        channel = FileChannel.open(file, CREATE, READ, WRITE);
        try {
            if (channel.tryLock() == null) {
                throw new IOException("Another process is writing " + file + ".");
            }
            long whole = read(file, Channels.newInputStream(channel), this::count);
            channel.truncate(whole).position(whole);
            if (whole == 0) {
                channel.write(ByteBuffer.wrap(FORMAT));
            }
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** It may still be growing. */
    static void read(Path file, Consumer<PlayedGame> each) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            read(file, in, each);
        }
    }

    long games() {
        return games;
    }

    long positions() {
        return positions;
    }

    void add(PlayedGame game) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        game.write(new DataOutputStream(out));
        byte[] bytes = out.toByteArray();
        ByteBuffer record = ByteBuffer.allocate(HEADER + bytes.length);
        record.putInt(bytes.length).putInt(checksum(bytes)).put(bytes).flip();
        while (record.hasRemaining()) {
            channel.write(record);
        }
        count(game);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void count(PlayedGame game) {
        games++;
        positions += game.length();
    }

    /** @return where the last whole game ends */
    private static long read(Path file, InputStream raw, Consumer<PlayedGame> each) throws IOException {
        InputStream in = new BufferedInputStream(raw);
        byte[] format = in.readNBytes(FORMAT.length);
        if (!Arrays.equals(format, Arrays.copyOf(FORMAT, format.length))) {
            throw new IOException(file + " is not a file of self-play from this version.");
        }
        long whole = format.length == FORMAT.length ? FORMAT.length : 0;
        for (byte[] header = in.readNBytes(HEADER); header.length == HEADER; header = in.readNBytes(HEADER)) {
            int length = ByteBuffer.wrap(header).getInt();
            try {
                if (length <= 0 || length > LONGEST_GAME) {
                    throw new IOException("its length is impossible");
                }
                byte[] bytes = in.readNBytes(length);
                if (bytes.length < length) {
                    break;
                }
                if (checksum(bytes) != ByteBuffer.wrap(header).getInt(Integer.BYTES)) {
                    throw new IOException("its checksum is wrong");
                }
                each.accept(PlayedGame.read(new DataInputStream(new ByteArrayInputStream(bytes))));
            } catch (IOException e) {
                throw new IOException(
                        "The game at byte " + whole + " of " + file + " cannot be read: " + e.getMessage() + ".", e);
            }
            whole += HEADER + length;
        }
        return whole;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
