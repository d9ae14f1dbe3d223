package org.janggi.manager.store;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.openide.modules.Dependency;
import org.openide.modules.ModuleInstall;
import org.openide.modules.SpecificationVersion;

/** Finds out beforehand what would keep the platform from starting a module. */
final class CompatibilityCheck {
    private static final String ENGINE = "org.janggi.engine";
    /** A class file's major version, less this, is its Java release. */
    private static final int CLASS_VERSION_OFFSET = 44;

    private CompatibilityCheck() {}

    /** The jar must hold what its manifest promises, in classes that this Java can load. */
    static void requireLoadable(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            Attributes manifest = ModuleJar.manifestOf(jar);
            String libraries = Objects.requireNonNullElse(manifest.getValue("Class-Path"), "");
            for (String library :
                    Pattern.compile("\\s+").splitAsStream(libraries.strip()).toList()) {
                Nbm.requireInside(library);
            }
            for (String key : List.of("Install", "Layer", "Localizing-Bundle")) {
                String promised = manifest.getValue("OpenIDE-Module-" + key);
                if (promised != null && jar.getEntry(promised) == null) {
                    throw new PluginRefusedException(Bundle.incomplete(ModuleJar.oneLine(promised, 100)));
                }
            }
            LayerCheck.requireSound(jar, Objects.requireNonNullElse(manifest.getValue("OpenIDE-Module-Layer"), ""));
            LayerCheck.requireSound(jar, "META-INF/generated-layer.xml");
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class") && !entry.getName().startsWith("META-INF/")) {
                    requireJava(releaseOf(jar, entry));
                }
            }
            String starter = manifest.getValue("OpenIDE-Module-Install");
            if (starter != null) {
                requireStarter(file, starter.replaceFirst("\\.class$", "").replace('/', '.'));
            }
        }
    }

    static void requireNeedsMet(ModuleJar module, List<ModuleIdentity> parts) throws PluginRefusedException {
        for (Dependency need : module.needs()) {
            if (need.getType() == Dependency.TYPE_JAVA) {
                if (need.getName().equals(Dependency.JAVA_NAME) && need.getComparison() == Dependency.COMPARE_SPEC) {
                    requireJava(Integer.parseInt(
                            need.getVersion().replaceFirst("^1\\.", "").split("\\.", 2)[0]));
                }
            } else if (!module.part().meets(need) && parts.stream().noneMatch(part -> part.meets(need))) {
                throw unmet(need, parts);
            }
        }
    }

    /** The platform would halt the start over this class, to ask. Loading it here runs none of its code. */
    private static void requireStarter(Path jar, String name) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {jar.toUri().toURL()}, Thread.currentThread().getContextClassLoader())) {
            if (!ModuleInstall.class.isAssignableFrom(Class.forName(name, false, loader))) {
                throw new PluginRefusedException(
                        Bundle.badManifest(ModuleJar.oneLine("OpenIDE-Module-Install: " + name, 200)));
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new PluginRefusedException(Bundle.unloadable(ModuleJar.oneLine(e.toString(), 200)));
        }
    }

    private static PluginRefusedException unmet(Dependency need, List<ModuleIdentity> parts) {
        String id = ModuleIdentity.idIn(need.getName());
        Optional<ModuleIdentity> present =
                parts.stream().filter(part -> part.id().equals(id)).findFirst();
        if (present.isEmpty()) {
            return new PluginRefusedException(Bundle.needsModule(ModuleJar.oneLine(id, 100)));
        }
        String wanted = ModuleJar.oneLine(Objects.requireNonNullElse(need.getVersion(), need.getName()), 100);
        SpecificationVersion here = present.get().version();
        boolean newer = need.getComparison() == Dependency.COMPARE_SPEC
                && new SpecificationVersion(need.getVersion()).compareTo(here) > 0;
        return id.equals(ENGINE) && newer
                ? new PluginRefusedException(Bundle.needsJanggi(wanted, here))
                : new PluginRefusedException(Bundle.needsVersion(id, wanted, here));
    }

    private static int releaseOf(JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(8));
            if (header.limit() < 8 || header.getInt(0) != 0xCAFEBABE) {
                throw new PluginRefusedException(Bundle.damaged());
            }
            return header.getShort(6) - CLASS_VERSION_OFFSET;
        }
    }

    private static void requireJava(int release) throws PluginRefusedException {
        if (release > Runtime.version().feature()) {
            throw new PluginRefusedException(
                    Bundle.needsJava(release, Runtime.version().feature()));
        }
    }
}
