package org.janggi.rooms.client;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Where others may reach this computer. */
final class LocalAddresses {
    /** Bridges to containers and virtual machines lead nowhere that a friend could be. */
    private static final Pattern INTERNAL = Pattern.compile("(docker|veth|virbr|br-|vmnet|vboxnet).*");

    private static final int MAX = 5;

    private LocalAddresses() {}

    /** The local and VPN addresses or, with no network at all, the loopback address. */
    static List<URI> at(int port) {
        List<InetAddress> found = new ArrayList<>();
        try {
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !INTERNAL.matcher(card.getName()).matches()) {
                    found.addAll(usable(Collections.list(card.getInetAddresses())));
                }
            }
        } catch (SocketException noNetwork) {
            return List.of(loopback(port));
        }
        found.sort(Comparator.comparing(Inet6Address.class::isInstance));
        return found.isEmpty()
                ? List.of(loopback(port))
                : found.stream().limit(MAX).map(address -> uri(address, port)).toList();
    }

    static URI loopback(int port) {
        return URI.create("ws://127.0.0.1:" + port);
    }

    /** A card's IPv6 addresses are long and many, so one is offered, and only for want of IPv4. */
    static List<InetAddress> usable(List<InetAddress> ofOneCard) {
        List<InetAddress> routed = ofOneCard.stream()
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .toList();
        List<InetAddress> short4 =
                routed.stream().filter(Inet4Address.class::isInstance).toList();
        return short4.isEmpty() ? routed.stream().limit(1).toList() : short4;
    }

    static URI uri(InetAddress address, int port) {
        String host = address.getHostAddress().replaceFirst("%.*", "");
        return URI.create("ws://" + (address instanceof Inet6Address ? "[" + host + "]" : host) + ":" + port);
    }
}
