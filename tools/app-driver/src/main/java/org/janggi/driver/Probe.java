package org.janggi.driver;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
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
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Files.deleteIfExists(socket);
            server.bind(UnixDomainSocketAddress.of(socket));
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
