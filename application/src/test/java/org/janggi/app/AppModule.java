package org.janggi.app;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** One of the project's modules in the assembled app, as its manifest describes it. */
record AppModule(
        String name,
        List<String> dependencies,
        List<String> publicPackages,
        List<String> friends,
        JavaClasses classes) {

    /** Reads the app's own cluster, so that a new plugin is covered without a word here. */
    static List<AppModule> all() throws IOException {
        try (Stream<Path> files = Files.list(Assembly.FOLDER.resolve("janggi/modules"))) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .map(AppModule::read)
                    .toList();
        }
    }

    private static AppModule read(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Attributes manifest = jar.getManifest().getMainAttributes();
            return new AppModule(
                    names(manifest.getValue("OpenIDE-Module")).get(0),
                    names(manifest.getValue("OpenIDE-Module-Module-Dependencies")),
                    names(manifest.getValue("OpenIDE-Module-Public-Packages")),
                    names(manifest.getValue("OpenIDE-Module-Friends")),
                    new ClassFileImporter().importJar(jar));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The names in a list such as "a.b/1 > 2.0, c.d.*", without versions, and with wildcards as ArchUnit writes them. */
    private static List<String> names(String list) {
        return list == null || list.equals("-")
                ? List.of()
                : Arrays.stream(list.split(","))
                        .map(entry -> entry.strip().replace(".**", "..").replaceFirst("([/ ]|\\.\\*).*", ""))
                        .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
