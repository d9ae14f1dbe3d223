package org.janggi.rooms.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetAddress;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerLimitsTest extends ServerFixture {

    @Test
    void theDefaultsLetAClubPlayFromOneAddress() {
        Peer club = connect();
        for (int i = 0; i < 250; i++) {
            club.send("{'type':'create'}").seated().sees("'phase':'waiting'");
            uptime.addAndGet(20);
        }
    }

    @Test
    void aLargeMessageClosesOnlyItsSender() {
        startGame("");
        assertThat(connect().send("x".repeat(limits.messageBytes + 1)).closed.join())
                .isIn(1009, -1, 1006);
        play(1, "a4a5");
    }

    @Test
    void aFloodIsRefusedAndThenClosed() {
        limits.messageRate = 3;
        startGame("");
        Peer flood = connect();
        IntStream.range(0, 6).forEach(i -> flood.say("ping").next("pong"));
        IntStream.range(0, 4).forEach(i -> flood.say("ping").isRefused("limit"));
        assertThat(flood.closed.join()).isEqualTo(1008);
        play(1, "a4a5");
    }

    @Test
    void roomsAreLimitedInAllAndForEachForwardedAddress() {
        limits.rooms = 2;
        limits.roomsPerAddress = 1;
        proxies.add(InetAddress.getLoopbackAddress());
        connect("2001:db8::1").say("create").seated();
        connect("192.0.2.9, 2001:db8::2").say("create").isRefused("limit");
        connect("192.0.2.2").say("create").seated();
        connect("192.0.2.3").say("create").isRefused("limit");
    }

    @Test
    void aForwardedAddressIsNotBelievedFromAnyoneElse() {
        limits.roomsPerAddress = 1;
        connect("192.0.2.1").say("create").seated();
        connect("192.0.2.2").say("create").isRefused("limit");
    }

    @Test
    void connectionsAreLimitedInAllAndForEachAddressUntilOneCloses() {
        limits.connections = 3;
        limits.connectionsPerAddress = 2;
        proxies.add(InetAddress.getLoopbackAddress());
        seatBoth("");
        connect().isRefused("limit");
        connect("192.0.2.2").heardNothing();
        connect("192.0.2.3").isRefused("limit");
        han.say("ping").next("pong");
        uptime.addAndGet(10_001);
        cho.sees("");
        comeBack(han);
    }

    @Test
    void spectatorsAndMovesAreLimited() {
        limits.spectators = 0;
        limits.moves = 1;
        startGame("");
        connect().join(cho.room, "").isRefused("limit");
        play(1, "a4a5");
        han.move(2, "a7a6").isRefused("limit");
    }

    @Test
    void guessingIsSlowedButATokenStillWorks() {
        limits.guesses = 2;
        cho = create("");
        Peer guesser = connect();
        guesser.join("A", "").isRefused("no-room");
        guesser.join("B", "").isRefused("no-room");
        guesser.join("C", "").isRefused("limit");
        assertThat(guesser.closed.join()).isEqualTo(1008);
        connect().join(cho.room, ",'token':'guess'").isRefused("bad-token");
        Peer friend = connect().join(cho.room, "");
        comeBack(cho).sees("'phase':'waiting'");
        assertThat(friend.inbox).isEmpty();
        uptime.addAndGet(500);
        assertThat(friend.seated().side).isEqualTo("han");
    }

    @Test
    void aClientThatStopsReadingIsDropped() {
        limits.unreadBytes = 20_000;
        limits.messageRate = 1_000_000;
        seatBoth("");
        han.reading = false;
        Stream<JsonNode> states =
                Stream.generate(() -> cho.join(cho.room, "").until(message -> message.has("players")));
        assertThat(states.limit(50_000)
                        .anyMatch(state -> !state.at("/players/han/connected").asBoolean()))
                .isTrue();
    }
}
