package org.janggi.rooms.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class OffersTest extends ServerFixture {

    @Test
    void anOfferLapsesWithTheNextMoveOrIsDeclined() {
        startGame("");
        cho.say("draw");
        bothSee("'drawOffer':'cho'");
        assertThat(play(1, "a4a5").get("drawOffer").isNull()).isTrue();
        han.send("{'type':'draw','epoch':0,'seen':0}").isRefused("stale");
        han.say("draw");
        bothSee("'drawOffer':'han','phase':'playing'");
        cho.say("decline");
        bothSee("'drawOffer':null");
    }

    @Test
    void aTakeBackReturnsTheMoveItsReplyAndTheClocksAndMakesLateMovesStale() {
        startGame(",'clock':'600+5'");
        cho.say("take-back").isRefused("wrong-phase");
        uptime.addAndGet(1000);
        play(1, "a4a5");
        uptime.addAndGet(2000);
        play(2, "a7a6");
        play(3, "c4c5");
        play(4, "c7c6");
        cho.say("take-back");
        bothSee("'takeBackOffer':'cho'");
        han.say("take-back");
        JsonNode state = bothSee("'moves':['a4a5','a7a6'],'epoch':1,'game':1,'times':[[604000,0],[603000,0]]");
        assertThat(state.at("/clock/cho/mainMillis").asLong()).isEqualTo(604_000);
        assertThat(state.at("/clock/han/mainMillis").asLong()).isEqualTo(603_000);
        cho.send("{'type':'move','n':3,'move':'c4c5','epoch':0}").isRefused("stale");
        play(3, "e4e5");
        stop();
        comeBack(cho).sees("'moves':['a4a5','a7a6','e4e5'],'epoch':1");
    }

    @Test
    void aRematchSwapsTheSidesAndTheTokensStayWithThePeople() {
        startGame("");
        play(1, "a4a5");
        cho.say("resign");
        bothSee("'result':'0-1','reason':'resigned'");
        cho.say("rematch");
        bothSee("'rematchOffer':'cho'");
        String token = cho.token;
        han.say("rematch");
        assertThat(List.of(cho.seated().side, han.seated().side, cho.token)).containsExactly("han", "cho", token);
        bothSee("'phase':'setup','moves':[],'epoch':1,'game':2,'result':'*','setups':{'han':null,'cho':null}");
        stop();
        assertThat(comeBack(cho).side).isEqualTo("han");
    }

    @Test
    void leavingLosesARunningGame() {
        startGame("");
        han.say("leave").sees("'result':'1-0','reason':'abandoned'");
        assertThat(han.closed.join()).isEqualTo(1000);
        cho.sees("'result':'1-0','reason':'abandoned'");
    }

    @Test
    void leavingBeforeAGameFreesTheSeatAndAtLastTheRoom() {
        seatBoth("");
        han.say("leave");
        cho.sees("'phase':'waiting'");
        cho.say("leave").closed.join();
        connect().join(cho.room, "").isRefused("no-room");
    }

    @Test
    void aPlayerWhoStaysAwayCanBeClaimedAgainst() {
        startGame("");
        cho.say("claim").isRefused("wrong-phase");
        han.socket.abort();
        assertThat(cho.sees("").at("/players/han"))
                .isEqualTo(Peer.json("{'name':'','connected':false,'claimInMillis':60000}"));
        uptime.addAndGet(59_999);
        cho.say("claim").isRefused("wrong-phase");
        uptime.addAndGet(1);
        cho.say("claim").sees("'result':'1-0','reason':'abandoned'");
    }
}
