package org.janggi.rooms.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.CRC32;
import org.janggi.rooms.protocol.Codec;
import org.jspecify.annotations.Nullable;

/** The journal's lines: a header, then for each change a checksum, a space and JSON. */
final class JournalFormat {
    static final String HEADER = "janggi-rooms 1";

    private static final Logger LOG = Logger.getLogger(JournalFormat.class.getName());
    private static final int CHECKSUM_LENGTH = 8;
    private static final ObjectMapper JSON = Codec.newMapper();

    /**
     * @param end where the last sound line ends; anything after it is a torn write
     * @param damaged whether a line before that could not be read
     */
    record Content(Map<String, SavedRoom> rooms, long end, boolean damaged) {}

    private JournalFormat() {}

    static void write(List<RoomStore.Entry> entries, OutputStream out) throws IOException {
        for (RoomStore.Entry entry : entries) {
            byte[] json = JSON.writeValueAsBytes(entry);
            out.write((checksum(json) + " ").getBytes(UTF_8));
            out.write(json);
            out.write('\n');
        }
    }

    static Content read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        byte[] header = (HEADER + "\n").getBytes(UTF_8);
        if (!Arrays.equals(header, Arrays.copyOf(bytes, header.length))) {
            // A header cut short had no rooms after it.
            if (Arrays.mismatch(header, bytes) == bytes.length) {
                return new Content(Map.of(), 0, false);
            }
            throw new IOException(file + " is from a newer version of Janggi, or is no journal of rooms");
        }
        Map<String, SavedRoom> rooms = new HashMap<>();
        int end = header.length;
        boolean damaged = false;
        int start = end;
        for (int at = start; at < bytes.length; at++) {
            if (bytes[at] == '\n') {
                RoomStore.Entry entry = parse(bytes, start, at);
                if (entry != null) {
                    apply(entry, rooms);
                    damaged |= start != end;
                    end = at + 1;
                }
                start = at + 1;
            }
        }
        return new Content(rooms, end, damaged);
    }

    private static void apply(RoomStore.Entry entry, Map<String, SavedRoom> rooms) {
        SavedRoom room = entry.room();
        if (room == null) {
            rooms.remove(entry.code());
        } else {
            rooms.merge(entry.code(), room, (earlier, later) -> later.after(earlier));
        }
    }

    private static RoomStore.@Nullable Entry parse(byte[] bytes, int from, int to) {
        if (to - from <= CHECKSUM_LENGTH) {
            return null;
        }
        byte[] json = Arrays.copyOfRange(bytes, from + CHECKSUM_LENGTH + 1, to);
        try {
            return checksum(json).equals(new String(bytes, from, CHECKSUM_LENGTH, UTF_8))
                    ? JSON.readValue(json, RoomStore.Entry.class)
                    : null;
        } catch (IOException e) {
            LOG.log(Level.FINE, "A line of the journal is no entry", e);
            return null;
        }
    }

    private static String checksum(byte[] json) {
        CRC32 crc = new CRC32();
        crc.update(json);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
