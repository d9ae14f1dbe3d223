package org.janggi.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class Utf8ManifestTest {
    private static final String SYSTEM = "<supportedOS Id=\"{0}\"></supportedOS>";

    private static byte[] program(int systems) {
        return ("MZ\u00ff<assembly xmlns:asmv3=\"v3\"><asmv3:windowsSettings><dpiAware>true</dpiAware>"
                        + "</asmv3:windowsSettings>" + SYSTEM.repeat(systems) + "</assembly>\u00fe")
                .getBytes(ISO_8859_1);
    }

    @Test
    void theManifestGainsTheCodePageAndNothingMoves() throws Exception {
        byte[] changed = Utf8Manifest.withUtf8(program(10));
        assertThat(changed)
                .hasSameSizeAs(program(10))
                .startsWith('M', 'Z', 0xff)
                .endsWith(0xfe);
        String xml = new String(changed, 3, changed.length - 4, ISO_8859_1);
        Document manifest =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(xml)));
        assertThat(manifest.getElementsByTagName("activeCodePage").item(0).getTextContent())
                .isEqualTo("UTF-8");
        assertThat(manifest.getElementsByTagName("supportedOS").getLength()).isEqualTo(10);
        assertThat(manifest.getElementsByTagName("dpiAware").getLength()).isOne();
        assertThat(Utf8Manifest.withUtf8(changed)).isEqualTo(changed);
    }

    @Test
    void aManifestThatIsMissingOrHasNoRoomFailsTheBuild() {
        assertThatIOException().isThrownBy(() -> Utf8Manifest.withUtf8(program(1)));
        assertThatIOException().isThrownBy(() -> Utf8Manifest.withUtf8(new byte[100]));
    }

    @Test
    void theSignatureAndItsEntryAreDropped() {
        ByteBuffer unsigned =
                ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN).putInt(0x3C, 128);
        ByteBuffer signed = ByteBuffer.allocate(600).order(ByteOrder.LITTLE_ENDIAN);
        signed.putInt(0x3C, 128).putInt(128 + 88, 1234).putInt(128 + 168, 512).putInt(128 + 172, 88);
        assertThat(Utf8Manifest.withoutSignature(signed.array())).isEqualTo(unsigned.array());
        assertThat(Utf8Manifest.withoutSignature(unsigned.array())).isEqualTo(unsigned.array());
    }
}
