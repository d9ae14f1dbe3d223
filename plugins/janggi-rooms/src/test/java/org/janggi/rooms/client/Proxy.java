package org.janggi.rooms.client;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A bad network between one client and a loopback server. It works on whole WebSocket messages. */
final class Proxy implements AutoCloseable {
    private static final int TEXT_FRAME = 0x81;

    /** What becomes of each message on its way to the server, and on its way back. */
    volatile Function<String, List<String>> up = List::of;

    volatile Function<String, List<String>> down = List::of;
    volatile boolean refusing;

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    Proxy(int serverPort) throws IOException {
        spawn(() -> {
            while (true) {
                Socket client = listener.accept();
                spawn(() -> connect(client, serverPort));
            }
        });
    }

    URI address() {
        return LocalAddresses.loopback(listener.getLocalPort());
    }

    /** Drops the connections, and takes no more until {@link #mend}. */
    List<String> cut() {
        refusing = true;
        sockets.forEach(socket -> quietly(socket::close));
        return List.of();
    }

    void mend() {
        up = List::of;
        down = List::of;
        refusing = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }

    private void connect(Socket client, int serverPort) throws IOException {
        try (client;
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            sockets.addAll(List.of(client, server));
            if (!refusing) {
                spawn(() -> pump(client, server, text -> up.apply(text)));
                pump(server, client, text -> down.apply(text));
            }
        }
    }

    private static void pump(Socket from, Socket to, Function<String, List<String>> fault) throws IOException {
        try (to) {
            to.setTcpNoDelay(true);
            DataInputStream in = new DataInputStream(from.getInputStream());
            ByteArrayOutputStream headers = new ByteArrayOutputStream();
            while (!headers.toString(StandardCharsets.ISO_8859_1).endsWith("\r\n\r\n")) {
                headers.write(in.readUnsignedByte());
            }
            headers.writeTo(to.getOutputStream());
            while (true) {
                relay(in, to.getOutputStream(), fault);
            }
        }
    }

    private static void relay(DataInputStream in, OutputStream out, Function<String, List<String>> fault)
            throws IOException {
        int kind = in.readUnsignedByte();
        int second = in.readUnsignedByte();
        int length = second & 0x7F;
        length = length == 126 ? in.readUnsignedShort() : length == 127 ? (int) in.readLong() : length;
        byte[] mask = in.readNBytes(second > 0x7F ? 4 : 0);
        byte[] payload = new byte[length];
        in.readFully(payload);
        for (int i = 0; mask.length > 0 && i < length; i++) {
            payload[i] ^= mask[i % 4];
        }
        if (kind != TEXT_FRAME) {
            out.write(frame(kind, mask.length, payload));
            return;
        }
        for (String text : fault.apply(new String(payload, StandardCharsets.UTF_8))) {
            out.write(frame(kind, mask.length, text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** A mask of zeros leaves the payload as it is. */
    private static byte[] frame(int kind, int maskLength, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 14).put((byte) kind);
        int masked = maskLength == 0 ? 0 : 0x80;
        if (payload.length < 126) {
            frame.put((byte) (masked | payload.length));
        } else if (payload.length <= 0xFFFF) {
            frame.put((byte) (masked | 126)).putShort((short) payload.length);
        } else {
            frame.put((byte) (masked | 127)).putLong(payload.length);
        }
        frame.put(new byte[maskLength]).put(payload);
        return Arrays.copyOf(frame.array(), frame.position());
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void spawn(Work work) {
        Thread thread = new Thread(() -> quietly(work), "proxy");
        thread.setDaemon(true);
        thread.start();
    }

    private static void quietly(Work work) {
        try {
            work.run();
        } catch (IOException cutOff) {
            // Every connection here ends this way.
        }
    }
}
