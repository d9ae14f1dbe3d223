package org.janggi.library.store;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds the files to import, and follows the reading of them. */
final class RecordFiles {
    private final Progress progress;
    private final List<Path> files = new ArrayList<>();
    private long totalBytes;
    private long readBytes;

    RecordFiles(Progress progress) {
        this.progress = progress;
    }

    /** Every file but hidden ones, since a record's extension may be wrong. */
    List<Path> find(List<Path> roots, BiConsumer<Path, IOException> unreadable) throws IOException {
        for (Path root : roots) {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return isWanted(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile() && isWanted(file)) {
                                files.add(file);
                                totalBytes += attributes.size();
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException cause) {
                            unreadable.accept(file, cause);
                            return FileVisitResult.CONTINUE;
                        }

                        private boolean isWanted(Path path) {
                            progress.checkCancelled();
                            return path.equals(root) || !path.toFile().isHidden();
                        }
                    });
        }
        return files.stream().sorted().toList();
    }

    InputStream open(Path file) throws IOException {
        return new FilterInputStream(Files.newInputStream(file)) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                readBytes += Math.max(0, count);
                progress.reach(readBytes, totalBytes);
                return count;
            }
        };
    }
}
