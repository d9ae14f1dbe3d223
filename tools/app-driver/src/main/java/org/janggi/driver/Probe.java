package org.janggi.driver;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Java agent inside the app: it answers one driver over a Unix-domain socket. */
public final class Probe {
    private Probe() {}

    /** Starts listening at the path given as the agent's argument. */
    public static void premain(String socket) {
        Thread thread = new Thread(() -> serve(Path.of(socket)), "probe");
        thread.setDaemon(true);
        thread.start();
    }

    private static void serve(Path socket) {
        try (ServerSocketChannel server = listen(socket)) {
            try (Wire wire = new Wire(server.accept())) {
                while (true) {
                    wire.send(answer((Request<?>) wire.receive()));
                }
            }
        } catch (IOException e) {
            // An app whose driver has gone must not stay behind.
            System.err.println("The probe has no driver: " + e);
            Runtime.getRuntime().halt(1);
        }
    }

    /** Wine has no Unix-domain sockets. There the path becomes a file that names a port on the loopback address. */
    private static ServerSocketChannel listen(Path socket) throws IOException {
        Files.deleteIfExists(socket);
        try {
            return ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
        } catch (UnsupportedOperationException e) {
            ServerSocketChannel server =
                    ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Path draft = Files.writeString(
                    Path.of(socket + ".draft"), Integer.toString(server.socket().getLocalPort()));
            Files.move(draft, socket);
            return server;
        }
    }

    private static Serializable answer(Request<?> request) {
        try {
            return request.runInApp();
        } catch (Exception | LinkageError e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            return new Request.Failure(trace.toString());
        }
    }
}
