package org.janggi.rooms.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

/** What a server sends. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ServerMessage permits ServerMessage.Seated, ServerMessage.Refused, ServerMessage.Pong, State {

    /** @param token takes the seat back; a spectator has none */
    @JsonTypeName("seated")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Seated(
            String room,
            Role side,
            @Nullable String token,
            @Nullable Integer version) implements ServerMessage {
        @Override
        public String toString() {
            return "Seated[" + room + ", " + side + "]";
        }
    }

    /** @param message in English, for people who write clients */
    @JsonTypeName("error")
    record Refused(ErrorCode code, String message) implements ServerMessage {}

    @JsonTypeName("pong")
    record Pong() implements ServerMessage {}
}
