package org.janggi.rooms.client;

import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.janggi.rooms.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** What arrives on a WebSocket. Its reader asks for each message after taking the last, so a flood fills no memory. */
final class Inbox implements WebSocket.Listener {
    private static final int MAX_MESSAGE_CHARS = 1 << 20;

    /** A message, or the reason why no more will come. */
    @FunctionalInterface
    interface Event {
        String text() throws IOException, RoomException;
    }

    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final StringBuilder parts = new StringBuilder();

    @Nullable
    Event poll(long millis) throws InterruptedException {
        return events.poll(millis, TimeUnit.MILLISECONDS);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        if (parts.length() + part.length() > MAX_MESSAGE_CHARS) {
            fail(RoomProblem.NONSENSE);
        } else if (last) {
            String text = parts.append(part).toString();
            parts.setLength(0);
            events.add(() -> text);
        } else {
            parts.append(part);
            socket.request(1);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        fail(RoomProblem.NONSENSE);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        switch (status) {
            case Protocol.CLOSE_REPLACED -> fail(RoomProblem.REPLACED);
            case Protocol.CLOSE_ROOM_GONE -> fail(RoomProblem.GONE);
            default -> onError(socket, new IOException("Closed with " + status));
        }
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        events.add(() -> {
            throw new IOException(error);
        });
    }

    private void fail(RoomProblem problem) {
        events.add(() -> {
            throw new RoomException(problem);
        });
    }
}
