package org.janggi.manager.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes the files of a plugin, sound unless told otherwise. */
final class Sample {
    private final String id;
    private final Manifest manifest = new Manifest();
    private final Map<String, byte[]> inJar = new LinkedHashMap<>();
    private final Map<String, byte[]> inNbm = new LinkedHashMap<>();

    Sample(String id) {
        this.id = id;
        says("Manifest-Version", "1.0").says("OpenIDE-Module", id).version("1.0");
    }

    Sample says(String key, String value) {
        manifest.getMainAttributes().putValue(key, value);
        return this;
    }

    Sample version(String version) {
        return says("OpenIDE-Module-Specification-Version", version);
    }

    Sample needs(String modules) {
        return says("OpenIDE-Module-Module-Dependencies", modules);
    }

    Sample inJar(String name, byte[] content) {
        inJar.put(name, content);
        return this;
    }

    Sample inNbm(String name, byte[] content) {
        inNbm.put(name, content);
        return this;
    }

    byte[] jar() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        manifest.write(text);
        return zip(inJar(JarFile.MANIFEST_NAME, text.toByteArray()).inJar);
    }

    byte[] nbm() throws IOException {
        return zip(inNbm("netbeans/modules/plugin.jar", jar()).inNbm);
    }

    void shipIn(Path cluster) throws IOException {
        Files.write(Files.createDirectories(cluster.resolve("modules")).resolve(id + ".jar"), jar());
        new ModuleStatus(id, "modules/" + id + ".jar", true).writeTo(cluster);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
