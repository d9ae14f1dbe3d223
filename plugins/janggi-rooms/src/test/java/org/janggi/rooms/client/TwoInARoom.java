package org.janggi.rooms.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.Setup;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Snapshot;
import org.janggi.rooms.server.RoomServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real server, and two people who each reach it through a proxy. Ann makes the room, as Cho. */
abstract class TwoInARoom {
    private final List<AutoCloseable> open = new ArrayList<>();

    @TempDir
    Path folder;

    RoomServer server;
    Proxy annsLine;
    Proxy bosLine;
    Person ann;
    Person bo;
    String room;

    @BeforeEach
    void arrive() throws IOException {
        server = serve(0, "server");
        annsLine = closedAfter(new Proxy(server.port()));
        bosLine = closedAfter(new Proxy(server.port()));
        ann = person("ann");
        bo = person("bo");
    }

    @AfterEach
    void goHome() throws Exception {
        Collections.reverse(open);
        for (AutoCloseable one : open) {
            one.close();
        }
    }

    RoomServer serve(int port, String data) throws IOException {
        return closedAfter(RoomServer.start("127.0.0.1", port, folder.resolve(data)));
    }

    Person person(String home) {
        return closedAfter(new Person(folder.resolve(home)));
    }

    void begin() {
        begin("Ann", "Bo", null);
    }

    void begin(String annsName, String bosName, TimeControl control) {
        room = ann.host(annsLine.address(), annsName, control);
        bo.call(room, bosName, bosLine.address()).join();
        bo.choose(Setup.HEEH);
        ann.choose(Setup.EHHE);
    }

    /** Ends in a draw, and both must have the same record, with these moves. */
    void agreeOn(String moves) {
        ann.awaitMoves(moves);
        bo.awaitMoves(moves);
        ann.awaitStatus(Side.HAN, "Connected");
        ann.send(Command.OFFER_DRAW);
        bo.send(Command.ACCEPT);
        Snapshot annsEnd = ann.awaitEnd(Ending.AGREED);
        assertThat(Person.movesOf(annsEnd)).isEqualTo(moves);
        assertThat(sharedRecord(bo.awaitEnd(Ending.AGREED))).isEqualTo(sharedRecord(annsEnd));
    }

    /** Each screen adds its own seat and time of day, and its own names for unnamed players. */
    private static String sharedRecord(Snapshot snapshot) {
        return Pgn.write(snapshot.game()).replaceAll("\\[(Time \".*|JanggiSeat .*|\\w+ \"Player \\d\")]\n", "");
    }

    <T extends AutoCloseable> T closedAfter(T resource) {
        open.add(resource);
        return resource;
    }
}
