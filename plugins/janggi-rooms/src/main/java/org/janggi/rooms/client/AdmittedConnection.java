package org.janggi.rooms.client;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.janggi.engine.clock.Clocks;
import org.janggi.rooms.protocol.ClientMessage;
import org.janggi.rooms.protocol.ServerMessage;
import org.janggi.rooms.protocol.State;

/** A connection that has been let into a room, with the first state that it got. */
record AdmittedConnection(WebSocketLink link, ServerMessage.Seated seated, CheckedState view) {
    /** Leaves time to tell the player within ten seconds. */
    private static final Duration LIMIT = Duration.ofSeconds(7);

    /** Calls all the addresses at once, and asks those that answer one after another, since they may be one server. */
    @SuppressWarnings("FutureReturnValueIgnored") // Each call's outcome is read from the call itself.
    static AdmittedConnection dial(List<URI> addresses, ClientMessage request, StateChecker replay)
            throws RoomException, InterruptedException {
        long deadline = Clocks.now() + LIMIT.toMillis();
        BlockingQueue<CompletableFuture<WebSocketLink>> answered = new LinkedBlockingQueue<>();
        List<CompletableFuture<WebSocketLink>> spare = new ArrayList<>();
        for (URI address : addresses) {
            CompletableFuture<WebSocketLink> call = WebSocketLink.open(address, LIMIT);
            spare.add(call);
            call.whenComplete((link, failure) -> answered.add(call));
        }
        RoomProblem worst = RoomProblem.UNREACHABLE;
        try {
            for (int waiting = addresses.size(); waiting > 0; waiting--) {
                CompletableFuture<WebSocketLink> call = answered.poll(deadline - Clocks.now(), TimeUnit.MILLISECONDS);
                if (call == null) {
                    break;
                }
                try {
                    AdmittedConnection entry = ask(call.get(), request, replay, deadline);
                    spare.removeIf(call::equals);
                    return entry;
                } catch (RoomException refused) {
                    worst = Collections.max(List.of(worst, refused.problem()));
                } catch (ExecutionException | IOException failure) {
                    worst = Collections.max(List.of(worst, RoomProblem.of(failure)));
                }
            }
            throw new RoomException(worst);
        } finally {
            spare.forEach(call -> call.thenAccept(WebSocketLink::close));
        }
    }

    private static AdmittedConnection ask(WebSocketLink link, ClientMessage request, StateChecker replay, long deadline)
            throws IOException, InterruptedException, RoomException {
        link.send(request);
        ServerMessage.Seated seated = null;
        while (true) {
            ServerMessage message = link.receive(deadline);
            if (message instanceof ServerMessage.Refused refused && seated == null) {
                throw new RoomException(refused.code() == null ? RoomProblem.REFUSED : RoomProblem.of(refused.code()));
            } else if (message instanceof ServerMessage.Seated given) {
                seated = checked(given);
            } else if (message instanceof State state && seated != null) {
                return new AdmittedConnection(link, seated, replay.check(seated.side(), state));
            }
        }
    }

    static ServerMessage.Seated checked(ServerMessage.Seated seated) throws RoomException {
        if (seated.side() == null || !Invitation.isCode(seated.room())) {
            throw new RoomException(RoomProblem.NONSENSE);
        }
        return seated;
    }
}
