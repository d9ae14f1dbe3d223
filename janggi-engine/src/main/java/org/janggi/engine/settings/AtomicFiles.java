package org.janggi.engine.settings;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Replaces a file so that a crash or a power cut leaves either the old content or the new, whole. */
public final class AtomicFiles {
    private static final Logger LOG = Logger.getLogger(AtomicFiles.class.getName());

    @FunctionalInterface
    public interface Content {
        /** Writes the whole content, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** The last step of a replacement, which tests make fail. */
    interface Rename {
        void apply(Path draft, Path target) throws IOException;
    }

    private AtomicFiles() {}

    /** Makes the file's folder if it is missing. A link is followed, and an existing file keeps its permissions. */
    public static void replace(Path file, Content content) throws IOException {
        replace(file, content, (draft, target) -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** As {@link Files#move}, but waits about a second for a file that another program holds. */
    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        BusyFiles.retry(() -> Files.move(from, to, options));
    }

    /** As {@link Files#deleteIfExists}, but waits about a second for a file that another program holds. */
    public static void delete(Path file) throws IOException {
        BusyFiles.retry(() -> Files.deleteIfExists(file));
    }

    static void replace(Path file, Content content, Rename rename) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        Path folder = draft.getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new IOException(file + " is a folder");
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            BusyFiles.retry(() -> rename.apply(draft, target));
        } finally {
            discard(draft);
        }
        syncFolder(folder);
    }

    /** A draft that stays behind must not hide why the write failed. */
    private static void discard(Path draft) {
        try {
            if (Files.exists(draft)) {
                delete(draft);
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "A draft stays behind", e);
        }
    }

    /** The new name outlasts a power cut only once its folder is on disk too. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException e) {
            LOG.log(Level.FINE, "This system cannot sync a folder", e);
        }
    }
}
