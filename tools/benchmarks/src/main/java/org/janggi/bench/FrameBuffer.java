package org.janggi.bench;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Xvfb's screen, read from the file that it draws in. Asking the server for pixels would stall the painting being timed. */
final class FrameBuffer {
    // Offsets in the XWD header.
    private static final int HEADER_SIZE = 0;
    private static final int BYTES_PER_LINE = 48;
    private static final int COLOR_COUNT = 76;
    private static final int BYTES_PER_COLOR = 12;

    private final IntBuffer pixels;
    private final int pixelsPerLine;

    FrameBuffer(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            pixelsPerLine = bytes.getInt(BYTES_PER_LINE) / Integer.BYTES;
            pixels = bytes.position(bytes.getInt(HEADER_SIZE) + bytes.getInt(COLOR_COUNT) * BYTES_PER_COLOR)
                    .asIntBuffer();
        }
    }

    int[] read(Rectangle area) {
        int[] copy = new int[area.width * area.height];
        for (int row = 0; row < area.height; row++) {
            pixels.get((area.y + row) * pixelsPerLine + area.x, copy, row * area.width, area.width);
        }
        return copy;
    }
}
