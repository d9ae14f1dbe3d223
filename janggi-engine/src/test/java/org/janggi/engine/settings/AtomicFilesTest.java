package org.janggi.engine.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AtomicFilesTest {
    private static final AtomicFiles.Content NEW = out -> out.write("new".getBytes(UTF_8));

    @TempDir
    Path folder;

    private Path file;
    private final AtomicInteger attempts = new AtomicInteger();

    @BeforeEach
    void writeTheOldContent() throws IOException {
        file = Files.writeString(folder.resolve("game.pgn"), "old");
    }

    @Test
    void theOldContentStandsUntilTheNewIsWhole() throws IOException {
        AtomicFiles.replace(file, out -> {
            NEW.writeTo(out);
            out.flush();
            assertThat(file).hasContent("old");
        });
        assertOnlyFileHas("new");
    }

    @Test
    void missingFoldersAreMade() throws IOException {
        Path deep = folder.resolve("a/b/game.pgn");
        AtomicFiles.replace(deep, NEW);
        assertThat(deep).hasContent("new");
    }

    @Test
    void aWriteThatFailsHalfWayChangesNothing() {
        IOException full = new IOException("No space left on device");
        assertThatThrownBy(() -> AtomicFiles.replace(file, out -> {
                    out.write(new byte[100_000]);
                    throw full;
                }))
                .isSameAs(full);
        assertThatThrownBy(() -> AtomicFiles.replace(file, out -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertOnlyFileHas("old");
    }

    @Test
    void aFolderIsNotReplaced() {
        assertThatThrownBy(() -> AtomicFiles.replace(folder, NEW)).hasMessageEndingWith("is a folder");
        assertOnlyFileHas("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedAndPermissionsAreKept() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.pgn"), file);
        AtomicFiles.replace(link, NEW);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    static Stream<IOException> whatWindowsThrowsForAHeldFile() {
        return Stream.of(
                new AccessDeniedException("game.pgn"),
                new FileSystemException("game.pgn", null, "다른 프로세스가 파일을 사용 중입니다"));
    }

    @ParameterizedTest
    @MethodSource("whatWindowsThrowsForAHeldFile")
    void aHeldFileIsReplacedOnceItIsFree(IOException held) throws IOException {
        AtomicFiles.replace(file, NEW, failing(4, held));
        assertOnlyFileHas("new");
    }

    @Test
    void aFileThatStaysHeldIsReportedAndKept() {
        IOException held = new AccessDeniedException("game.pgn");
        assertThatThrownBy(() -> AtomicFiles.replace(file, NEW, failing(100, held)))
                .isSameAs(held);
        assertOnlyFileHas("old");
    }

    @Test
    void aFaultThatCannotPassIsNotTriedAgain() {
        IOException gone = new NoSuchFileException("game.pgn");
        assertThatThrownBy(() -> AtomicFiles.replace(file, NEW, failing(1, gone)))
                .isSameAs(gone);
    }

    @Test
    void anInterruptEndsTheWaitAndIsKept() {
        assertThatThrownBy(() -> BusyFiles.retry(() -> {
                    attempts.incrementAndGet();
                    Thread.currentThread().interrupt();
                    throw new AccessDeniedException("game.pgn");
                }))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(attempts).hasValue(1);
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void windowsRefusesWhileAReaderHasTheFileAndEachOperationOutwaitsIt() throws IOException {
        try (InputStream reader = new FileInputStream(file.toFile())) {
            assertThatThrownBy(() -> AtomicFiles.replace(file, NEW)).isInstanceOf(FileSystemException.class);
            assertThat(reader).hasContent("old");
        }
        holdBriefly(file);
        AtomicFiles.replace(file, NEW);
        assertOnlyFileHas("new");

        Path moved = folder.resolve("moved.pgn");
        holdBriefly(file);
        AtomicFiles.move(file, moved);
        holdBriefly(moved);
        AtomicFiles.delete(moved);
        assertThat(folder).isEmptyDirectory();
    }

    private static void holdBriefly(Path held) throws IOException {
        InputStream reader = new FileInputStream(held.toFile());
        CompletableFuture.delayedExecutor(100, MILLISECONDS).execute(() -> {
            try {
                reader.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private AtomicFiles.Rename failing(int times, IOException fault) {
        return (draft, target) -> {
            if (attempts.incrementAndGet() <= times) {
                throw fault;
            }
            Files.move(draft, target, ATOMIC_MOVE);
        };
    }

    private void assertOnlyFileHas(String content) {
        assertThat(folder.toFile().list()).containsExactly("game.pgn");
        assertThat(file).hasContent(content);
    }
}
