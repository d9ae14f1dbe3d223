package org.janggi.manager.store;

/** A plugin as the next start will find it. */
public final class Plugin {
    final ModuleStatus status;
    final ModuleJar module;
    private final boolean bundled;

    Plugin(ModuleStatus status, ModuleJar module, boolean bundled) {
        this.status = status;
        this.module = module;
        this.bundled = bundled;
    }

    public String id() {
        return status.id();
    }

    public String name() {
        return module.name();
    }

    public String version() {
        return module.part().version().toString();
    }

    public String description() {
        return module.description();
    }

    public boolean isOn() {
        return status.on();
    }

    /** Whether it comes with the app, and so cannot be removed. */
    public boolean isBundled() {
        return bundled;
    }
}
