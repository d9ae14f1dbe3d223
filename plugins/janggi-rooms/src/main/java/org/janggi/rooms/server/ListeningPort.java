package org.janggi.rooms.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** The port, and Jetty behind it. */
final class ListeningPort implements Closeable {
    private static final int THREADS = 12;
    private static final int BACKLOG = 1024;
    private static final int SEND_BUFFER_BYTES = 64 << 10;
    /** Jetty allocates this much for each message that it reads. A longer one only takes more reads. */
    private static final int USUAL_MESSAGE_BYTES = 256;

    private static final long HANDSHAKE_MILLIS = 10_000;

    /** Sockets beyond the limits on connections: for the page's files, and so that a client can be told of a limit. */
    private static final int SPARE_SOCKETS = 256;

    private static final int SPARE_SOCKETS_PER_ADDRESS = 64;

    private final Server jetty;
    private final ServerConnector connector;

    ListeningPort(
            InetSocketAddress address,
            Access access,
            ServerLimits limits,
            ServerTime time,
            Function<String, Connection> connect)
            throws IOException {
        QueuedThreadPool threads = new QueuedThreadPool(THREADS, 2);
        threads.setName("Janggi sockets");
        threads.setDaemon(true);
        jetty = new Server(threads, new ScheduledExecutorScheduler("Janggi socket timer", true), null);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // Each connection would keep its own cache of headers, for its one request.
        http.setHeaderCacheSize(0);
        connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.getHostString());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(BACKLOG);
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        connector.setIdleTimeout(HANDSHAKE_MILLIS);
        connector.addEventListener(new SocketsPerAddress(
                (long) limits.connectionsPerAddress + SPARE_SOCKETS_PER_ADDRESS, access.trustedProxies()));
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(
                (int) Math.min(Integer.MAX_VALUE, (long) limits.connections + SPARE_SOCKETS), jetty));
        WebSocketUpgradeHandler upgrades = WebSocketUpgradeHandler.from(jetty, sockets -> {
            sockets.setMaxTextMessageSize(limits.messageBytes);
            sockets.setMaxBinaryMessageSize(limits.messageBytes);
            sockets.setInputBufferSize(USUAL_MESSAGE_BYTES);
            // Connection watches for silence itself.
            sockets.setIdleTimeout(Duration.ZERO);
            sockets.addMapping("/*", (request, response, done) -> {
                HttpFields headers = request.getHeaders();
                if (!access.admitsOrigin(headers.get(HttpHeader.ORIGIN), headers.get(HttpHeader.HOST))) {
                    PageHandler.refuse(response, HttpStatus.FORBIDDEN_403, done);
                    return null;
                }
                // Compression would take more memory for each connection than its game does.
                response.setExtensions(List.of());
                return connect.apply(addressOf(request, access));
            });
        });
        upgrades.setHandler(new PageHandler(
                PageFiles.load(access.isStanding()), request -> addressOf(request, access), limits, time));
        jetty.setHandler(upgrades);
        jetty.setErrorHandler((request, response, done) -> PageHandler.refuse(response, response.getStatus(), done));
    }

    private static String addressOf(Request request, Access access) {
        InetSocketAddress peer =
                (InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress();
        List<String> forwardedFor = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
        return Addresses.of(peer.getAddress(), forwardedFor, access.trustedProxies());
    }

    void start() throws IOException {
        try {
            jetty.start();
        } catch (Exception e) {
            close();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            String reason = cause instanceof UnresolvedAddressException ? "no such host" : cause.getMessage();
            String message =
                    "cannot listen on port " + connector.getPort() + " of " + connector.getHost() + ": " + reason;
            IOException failure =
                    cause instanceof BindException ? new BindException(message) : new IOException(message);
            failure.initCause(e);
            throw failure;
        }
    }

    int port() {
        return connector.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw new IOException("The server did not stop cleanly", e);
        }
    }
}
