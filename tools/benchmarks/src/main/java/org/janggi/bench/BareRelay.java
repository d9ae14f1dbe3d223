package org.janggi.bench;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** The room server's peer: it repeats each message to everyone on the same path, with no rules and no disk. */
public final class BareRelay implements Session.Listener.AutoDemanding {
    private final List<Session> room;

    private BareRelay(List<Session> room) {
        this.room = room;
    }

    public static void main(String[] args) throws Exception {
        Map<String, List<Session>> rooms = new ConcurrentHashMap<>();
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(WebSocketUpgradeHandler.from(server, sockets -> {
            sockets.setIdleTimeout(Duration.ZERO);
            sockets.addMapping(
                    "/*",
                    (request, response, done) -> new BareRelay(rooms.computeIfAbsent(
                            request.getHttpURI().getPath(), path -> new CopyOnWriteArrayList<>())));
        }));
        server.start();
        System.out.println("listening on ws://" + server.getURI().getAuthority());
    }

    @Override
    public void onWebSocketOpen(Session session) {
        room.add(session);
    }

    @Override
    public void onWebSocketText(String text) {
        room.forEach(session -> session.sendText(text, Callback.NOOP));
    }
}
