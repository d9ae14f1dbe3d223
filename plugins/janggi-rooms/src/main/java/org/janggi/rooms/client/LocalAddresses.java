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
import java.util.Objects;
import java.util.regex.Pattern;

/** Where others may reach this computer. */
final class LocalAddresses {
    /** Bridges to containers and virtual machines lead nowhere that a friend could be. */
    private static final Pattern INTERNAL = Pattern.compile("(docker|veth|virbr|br-|vmnet|vboxnet).*");

    /**
     * Windows names every adapter eth0, eth1 and so on, and only the description tells. A Hyper-V switch that is bound
     * to a real card has the same description as WSL's, so these are left out only if there is another way in.
     */
    private static final Pattern VIRTUAL_ON_WINDOWS =
            Pattern.compile("Hyper-V Virtual|vEthernet|WSL|VirtualBox|VMware Virtual|Docker|Loopback Adapter");

    /** An adapter that is up. */
    record Adapter(String name, String description, List<InetAddress> addresses) {}

    private static final int MAX = 5;

    private LocalAddresses() {}

    /** The local and VPN addresses or, with no network at all, the loopback address. */
    static List<URI> at(int port) {
        List<Adapter> adapters = new ArrayList<>();
        try {
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp()) {
                    String description = Objects.requireNonNullElse(card.getDisplayName(), "");
                    adapters.add(new Adapter(card.getName(), description, Collections.list(card.getInetAddresses())));
                }
            }
        } catch (SocketException noNetwork) {
            return List.of(loopback(port));
        }
        return at(port, adapters);
    }

    static List<URI> at(int port, List<Adapter> adapters) {
        List<InetAddress> found = new ArrayList<>();
        List<InetAddress> virtual = new ArrayList<>();
        for (Adapter adapter : adapters) {
            if (!INTERNAL.matcher(adapter.name()).matches()) {
                boolean isVirtual =
                        VIRTUAL_ON_WINDOWS.matcher(adapter.description()).find();
                (isVirtual ? virtual : found).addAll(usable(adapter.addresses()));
            }
        }
        if (found.isEmpty()) {
            virtual.stream().filter(LocalAddresses::couldBeOnARealNetwork).forEach(found::add);
        }
        found.sort(Comparator.comparing(Inet6Address.class::isInstance));
        return found.isEmpty()
                ? List.of(loopback(port))
                : found.stream().limit(MAX).map(address -> uri(address, port)).toList();
    }

    /** On a network of its own making, Windows takes the gateway's address, which ends in 1. */
    private static boolean couldBeOnARealNetwork(InetAddress address) {
        return address instanceof Inet4Address && address.getAddress()[3] != 1;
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
