package org.janggi.rooms.protocol;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import org.janggi.engine.clock.TimeControl;
import org.janggi.engine.clock.TimeLeft;

/** What a player had left after a move. Every state has one for each move, so it is written as a short pair. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"mainMillis", "periods"})
public record MoveTime(long mainMillis, int periods) {

    public TimeLeft under(TimeControl control) {
        return new TimeLeft(mainMillis, periods, control.initial().periodMillis());
    }
}
