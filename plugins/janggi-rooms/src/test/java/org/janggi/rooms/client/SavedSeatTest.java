package org.janggi.rooms.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.janggi.engine.rules.RuleSet;
import org.janggi.rooms.protocol.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedSeatTest {
    @TempDir
    Path online;

    private static Path fixture() throws URISyntaxException {
        return Path.of(SavedSeatTest.class.getResource("seat-1.properties").toURI());
    }

    @Test
    void readsVersionOne() throws Exception {
        Invitation invitation =
                new Invitation(List.of(URI.create("ws://127.0.0.1:28765"), URI.create("ws://[::1]:28765")), "K7M2QX");
        assertThat(SavedSeat.read(fixture()))
                .isEqualTo(new SavedSeat(
                        invitation, "a-token-for-the-tests", 28765, Role.HAN, RuleSet.CHECKMATE, 2, "2026.12.25"));
    }

    @Test
    void isPrivateAndBelongsToOneAppAtATime() throws Exception {
        SavedSeat savedSeat = SavedSeat.read(fixture());
        try (InstanceFolder first = InstanceFolder.claim(online)) {
            first.keep(savedSeat);
            assertThat(InstanceFolder.claimUnfinished(online)).isEmpty();
        }
        try (InstanceFolder again = InstanceFolder.claimUnfinished(online).orElseThrow()) {
            assertThat(again.read()).isEqualTo(savedSeat);
        }
        if (Files.getFileStore(online).supportsFileAttributeView("posix")) {
            assertThat(Files.getPosixFilePermissions(online.resolve("1/seat.properties")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"version=2", "seat=QUEEN", "game=\\u12", "invitation="})
    void aDamagedOneIsToldOnceAndSetAside(String line) throws Exception {
        Path folder = Files.createDirectories(online.resolve("1"));
        Files.writeString(folder.resolve("seat.properties"), Files.readString(fixture()) + line);
        List<Object> heard = new CopyOnWriteArrayList<>();
        for (int run = 0; run < 2; run++) {
            try (SavedSeatFile seatFile = new SavedSeatFile(online, heard::add)) {
                seatFile.findUnfinished(heard::add);
            }
        }
        assertThat(heard).containsExactly(RoomProblem.BAD_SAVED_SEAT);
        assertThat(folder).isDirectoryContaining("glob:**/seat.damaged-*");
    }
}
