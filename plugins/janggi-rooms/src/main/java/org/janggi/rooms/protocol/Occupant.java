package org.janggi.rooms.protocol;

import org.jspecify.annotations.Nullable;

/**
 * The player in a seat.
 *
 * @param name the player's own text, or empty
 * @param claimInMillis while this player is away from a running game, how long until the other may claim it
 */
public record Occupant(
        String name, boolean connected, @Nullable Long claimInMillis) {}
