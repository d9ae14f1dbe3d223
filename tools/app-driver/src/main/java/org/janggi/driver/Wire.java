package org.janggi.driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/** One end of the connection between driver and probe. Except under Wine, only the owner of its folder can open it. */
final class Wire implements Closeable {
    private static final ObjectInputFilter KNOWN_TYPES = ObjectInputFilter.Config.createFilter(
            "org.janggi.driver.*;java.lang.*;java.util.*;java.awt.Point;java.awt.Rectangle;!*");

    private final SocketChannel channel;
    private final InputStream input;

    Wire(SocketChannel channel) {
        this.channel = channel;
        this.input = new BufferedInputStream(Channels.newInputStream(channel));
    }

    void send(Serializable message) throws IOException {
        ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
        out.writeObject(message);
        out.flush();
    }

    Object receive() throws IOException {
        ObjectInputStream in = new ObjectInputStream(input);
        in.setObjectInputFilter(KNOWN_TYPES);
        try {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException("Driver and probe are from different builds", e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
