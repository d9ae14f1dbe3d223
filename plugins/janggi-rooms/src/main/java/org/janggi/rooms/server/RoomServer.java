package org.janggi.rooms.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * A running room server. To host inside the app: {@link #start} it, invite to its {@link #port}, ask
 * {@link #hasRunningGame} before quitting, and {@link #close} it. Starting and closing are slow, so keep them off the
 * event thread. Jetty is not loaded before the first start.
 */
public final class RoomServer implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());

    private final RoomStore store;
    private final RoomService service;
    private final Dispatcher dispatcher;
    private final ListeningPort listener;

    private RoomServer(
            InetSocketAddress address,
            Set<InetAddress> proxies,
            RoomStore store,
            ServerLimits limits,
            ServerTime time,
            Consumer<String> warnings)
            throws IOException {
        this.store = store;
        Connections connections = new Connections(limits);
        service = new RoomService(new RoomRegistry(store, limits, time, warnings), limits, time);
        dispatcher = new Dispatcher(service, connections, time);
        listener = new ListeningPort(
                address, proxies, limits, client -> new Connection(client, connections, dispatcher, limits, time));
        listener.start();
        dispatcher.start();
    }

    /**
     * Starts with the default limits, and with the rooms that the folder already holds.
     *
     * @param host an address of this machine, or {@code 0.0.0.0} for all of them
     * @param port 0 picks a free one
     * @param data made if missing
     * @throws BindException if the port is taken
     * @throws IOException also if the folder cannot be used, or another server has it
     */
    public static RoomServer start(String host, int port, Path data) throws IOException {
        RoomStore store = Journal.open(data, Journal.COMPACTION_BYTES, LOG::warning);
        return start(
                InetSocketAddress.createUnresolved(host, port),
                Set.of(),
                store,
                new ServerLimits(),
                ServerTime.real(),
                LOG::warning);
    }

    static RoomServer start(
            InetSocketAddress address,
            Set<InetAddress> proxies,
            RoomStore store,
            ServerLimits limits,
            ServerTime time,
            Consumer<String> warnings)
            throws IOException {
        try {
            return new RoomServer(address, proxies, store, limits, time, warnings);
        } catch (IOException | RuntimeException e) {
            store.close();
            throw e;
        }
    }

    public int port() {
        return listener.port();
    }

    /** Whether a game is being played with a player connected. It may lag by a moment, and never blocks. */
    public boolean hasRunningGame() {
        return service.hasRunningGame();
    }

    /** Drops the connections. The rooms stay in the folder for the next start. */
    @Override
    public void close() {
        try (store;
                listener) {
            dispatcher.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            LOG.log(Level.WARNING, "The room server did not close cleanly", e);
        }
    }
}
