package org.janggi.rooms.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import org.janggi.rooms.client.LocalAddresses.Adapter;
import org.junit.jupiter.api.Test;

class LocalAddressesTest {
    private static final String HYPER_V = "Hyper-V Virtual Ethernet Adapter";

    @Test
    void onWindowsVirtualMachinesAreLeftOutAndVpnsStay() throws UnknownHostException {
        assertThat(hosts(
                        adapter("lo", "Software Loopback Interface 1", "127.0.0.1"),
                        adapter("eth0", HYPER_V, "172.28.96.1"),
                        adapter("eth1", HYPER_V + " #2", "172.17.80.1"),
                        adapter("eth2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
                        adapter("eth3", "VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
                        adapter("wlan0", "Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.0.12"),
                        adapter("net5", "Tailscale Tunnel", "100.64.0.9"),
                        adapter("eth4", "LogMeIn Hamachi Virtual Ethernet Adapter", "192.0.2.4")))
                .containsExactly("192.168.0.12", "100.64.0.9", "192.0.2.4");
    }

    @Test
    void aHyperVSwitchThatIsTheOnlyWayInIsOffered() throws UnknownHostException {
        Adapter wsl = adapter("eth0", HYPER_V, "172.28.96.1");
        assertThat(hosts(wsl, adapter("eth1", HYPER_V + " #2", "192.168.0.12"))).containsExactly("192.168.0.12");
        assertThat(hosts(wsl)).containsExactly("127.0.0.1");
    }

    @Test
    void onLinuxBridgesAreKnownByName() throws UnknownHostException {
        assertThat(hosts(adapter("docker0", "docker0", "172.17.0.1"), adapter("eth0", "eth0", "10.0.0.1")))
                .containsExactly("10.0.0.1");
    }

    private static Adapter adapter(String name, String description, String address) throws UnknownHostException {
        return new Adapter(name, description, List.of(InetAddress.getByName(address)));
    }

    private static List<String> hosts(Adapter... adapters) {
        return LocalAddresses.at(1, List.of(adapters)).stream()
                .map(URI::getHost)
                .toList();
    }
}
