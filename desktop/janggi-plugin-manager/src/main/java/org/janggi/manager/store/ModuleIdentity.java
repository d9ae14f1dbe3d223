package org.janggi.manager.store;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.openide.modules.Dependency;
import org.openide.modules.ModuleInfo;
import org.openide.modules.SpecificationVersion;

/**
 * A module, as far as others can depend on it.
 *
 * @param release its major release, or -1 for none
 * @param build what a dependency on its implementation has to name
 * @param tokens the abilities that it provides
 */
public record ModuleIdentity(String id, int release, SpecificationVersion version, String build, Set<String> tokens) {
    static final SpecificationVersion NO_VERSION = new SpecificationVersion("0");

    public static ModuleIdentity of(ModuleInfo module) {
        return new ModuleIdentity(
                module.getCodeNameBase(),
                module.getCodeNameRelease(),
                Objects.requireNonNullElse(module.getSpecificationVersion(), NO_VERSION),
                Objects.requireNonNullElse(module.getImplementationVersion(), ""),
                Set.copyOf(List.of(module.getProvides())));
    }

    /** The module's id in a name such as {@code a.b/2}. */
    static String idIn(String codeName) {
        return codeName.split("/", 2)[0];
    }

    boolean meets(Dependency need) {
        if (need.getType() != Dependency.TYPE_MODULE) {
            return tokens.contains(need.getName());
        }
        return id.equals(idIn(need.getName()))
                && isOfRelease(need.getName())
                && switch (need.getComparison()) {
                    case Dependency.COMPARE_SPEC -> version.compareTo(new SpecificationVersion(need.getVersion())) >= 0;
                    case Dependency.COMPARE_IMPL -> build.equals(need.getVersion());
                    default -> true;
                };
    }

    /** A dependency names no release, one, or a range such as {@code a.b/1-3}. */
    private boolean isOfRelease(String codeName) {
        int slash = codeName.indexOf('/');
        if (slash < 0) {
            return release < 0;
        }
        String[] range = codeName.substring(slash + 1).split("-", 2);
        return Integer.parseInt(range[0]) <= release && release <= Integer.parseInt(range[range.length - 1]);
    }
}
