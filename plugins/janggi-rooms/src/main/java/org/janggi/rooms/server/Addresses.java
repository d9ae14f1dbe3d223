package org.janggi.rooms.server;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Whom a connection counts against. */
final class Addresses {
    private static final int IPV6_NETWORK_BYTES = 8;
    private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]+");

    private Addresses() {}

    /** @param forwardedFor the values of X-Forwarded-For, of which only the last is the proxy's own word */
    static String of(InetAddress peer, List<String> forwardedFor, Set<InetAddress> trustedProxies) {
        if (forwardedFor.isEmpty() || !trustedProxies.contains(peer)) {
            return network(peer);
        }
        String client = forwardedFor.get(forwardedFor.size() - 1);
        try {
            // The brackets keep this from ever being looked up as a name.
            return IPV6.matcher(client).matches() ? network(InetAddress.getByName("[" + client + "]")) : client;
        } catch (UnknownHostException notAnAddress) {
            return client;
        }
    }

    /** One IPv6 subscriber has a whole /64. */
    private static String network(InetAddress address) {
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, IPV6_NETWORK_BYTES)
                : address.getHostAddress();
    }
}
