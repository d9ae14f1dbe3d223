package org.janggi.rooms.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.janggi.rooms.protocol.Protocol;
import org.junit.jupiter.api.Test;

class ServerTimeTest extends ServerFixture {

    @Test
    void theClockStartsWithTheSecondSetupAndEndsTheGame() {
        seatBoth(",'clock':'10+2x5'");
        uptime.addAndGet(30_000);
        setUp();
        uptime.addAndGet(16_000);
        assertThat(play(1, "a4a5").get("times")).isEqualTo(Peer.json("[[0,1]]"));
        uptime.addAndGet(20_000);
        bothSee("'phase':'over','result':'1-0','reason':'time'");
    }

    @Test
    void aMoveAfterTheFlagIsNotPlayed() {
        startGame(",'clock':'10'");
        uptime.addAndGet(10_000);
        cho.move(1, "a4a5");
        han.sees("'moves':[],'result':'0-1','reason':'time'");
    }

    @Test
    void anOutageCostsNoTimeAndAllowsNoClaim() {
        startGame(",'clock':'10'");
        uptime.addAndGet(4000);
        play(1, "a4a5");
        stop();
        connect();
        uptime.addAndGet(3_600_000);
        cho = comeBack(cho);
        assertThat(cho.sees("'phase':'playing'").at("/clock/running").isNull()).isTrue();
        cho.say("claim").isRefused("wrong-phase");
        uptime.addAndGet(30_000);
        han = comeBack(han);
        JsonNode clock = bothSee("'phase':'playing'").get("clock");
        assertThat(List.of(
                        clock.at("/cho/mainMillis").asInt(),
                        clock.at("/han/mainMillis").asInt()))
                .containsExactly(6000, 10_000);
        uptime.addAndGet(10_000);
        bothSee("'reason':'time','result':'1-0'");
    }

    @Test
    void theTimeThatAMachineSleepsDoesNotCount() {
        AtomicLong source = new AtomicLong(77);
        Uptime time = new Uptime(source::get);
        source.addAndGet(100);
        assertThat(time.getAsLong()).isEqualTo(100);
        source.addAndGet(600_000);
        assertThat(time.getAsLong()).isEqualTo(100);
    }

    @Test
    void aClientThatStopsPingingIsDroppedAndAPlainOneIsOnlyProbed() {
        startGame("");
        han.say("ping").next("pong");
        uptime.addAndGet(10_001);
        assertThat(cho.sees("").at("/players/han/connected").asBoolean()).isFalse();
        uptime.addAndGet(60_000);
        cho.probed.join();
        cho.move(1, "a4a5").sees("'moves':['a4a5']");
    }

    @Test
    void anIdleRoomExpiresBeforeAnUnfinishedGame() {
        startGame("");
        Peer idle = create("");
        stop();
        Peer watcher = connect().join(idle.room, ",'watch':true").seated();
        date.addAndGet(TimeUnit.HOURS.toMillis(25));
        assertThat(watcher.closed.join()).isEqualTo(Protocol.CLOSE_ROOM_GONE);
        watcher = connect().join(cho.room, "").seated();
        date.addAndGet(TimeUnit.DAYS.toMillis(7));
        assertThat(watcher.closed.join()).isEqualTo(Protocol.CLOSE_ROOM_GONE);
        stop();
        connect().join(cho.room, "").isRefused("no-room");
    }
}
