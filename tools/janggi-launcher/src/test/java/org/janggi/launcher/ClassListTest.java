package org.janggi.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.RandomAccess;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassListTest {
    private static final String SAMPLE = Sample.class.getName().replace('.', '/');

    @TempDir
    Path folder;

    static final class Sample implements RandomAccess {}

    @Test
    void aModulesClassFollowsItsSupertypesAndNamesItsJarWithoutTheAppsFolder() throws IOException {
        Path app = Files.createDirectory(folder.resolve("my app"));
        Path jar = app.resolve("module.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream bytes = Sample.class.getResourceAsStream("/" + SAMPLE + ".class")) {
            out.putNextEntry(new JarEntry(SAMPLE + ".class"));
            bytes.transferTo(out);
        }
        List<String> loaded = List.of("a.Plugin", Sample.class.getName(), "a.B$$Lambda$1/0x08", "java.lang.Object");

        assertThat(ClassList.of(loaded, app, List.of(), List.of(jar)))
                .containsExactly(
                        "java/lang/Object id: 0",
                        "java/util/RandomAccess id: 1",
                        SAMPLE + " id: 2 super: 0 interfaces: 1 source: module.jar");
    }

    @Test
    void aLineThatAKillCutShortIsLeftOut() throws IOException {
        Recording recording = Recording.at(folder.resolve("start").toString());
        Files.writeString(recording.log(), "a.B source: jrt:/java.base\na.C source: jr");
        Files.writeString(recording.list(), "a/B\n@lambda-proxy a/B run\n@lambda-proxy a/");

        assertThat(recording.classNames()).containsExactly("a.B");
        assertThat(recording.directives()).containsExactly("@lambda-proxy a/B run");
    }
}
