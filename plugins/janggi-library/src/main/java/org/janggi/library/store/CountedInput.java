package org.janggi.library.store;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reports how many bytes have been read so far. */
final class CountedInput extends FilterInputStream {
    @FunctionalInterface
    interface Listener {
        void reached(long bytes) throws IOException;
    }

    private final Listener listener;
    private long total;

    CountedInput(InputStream in, Listener listener) {
        super(in);
        this.listener = listener;
    }

    @Override
    public int read() throws IOException {
        int next = super.read();
        count(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        count(Math.max(0, count));
        return count;
    }

    private void count(int bytes) throws IOException {
        total += bytes;
        listener.reached(total);
    }
}
