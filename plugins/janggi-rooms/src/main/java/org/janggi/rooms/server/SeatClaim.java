package org.janggi.rooms.server;

import java.util.regex.Pattern;
import org.janggi.rooms.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * A player's claim to a side. The token is the hash of a random salt and the player's key, so it can be given again to
 * whoever has the key, though neither is stored.
 */
record SeatClaim(String name, String salt, String keyHash, String tokenHash) {
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");

    static SeatClaim of(@Nullable String name, String key) {
        String salt = Secrets.newSecret();
        return new SeatClaim(name == null ? "" : tidy(name), salt, Secrets.hash(key), Secrets.hash(token(salt, key)));
    }

    String token(String key) {
        return token(salt, key);
    }

    private static String token(String salt, String key) {
        return Secrets.hash(salt + key);
    }

    private static String tidy(String name) {
        int[] kept = INVISIBLE
                .matcher(name)
                .replaceAll("")
                .strip()
                .codePoints()
                .limit(Protocol.MAX_NAME_LENGTH)
                .toArray();
        return new String(kept, 0, kept.length);
    }
}
