package org.janggi.manager.store;

import java.util.Optional;

/** A plugin that is unpacked and checked. Nothing uses its files until it is installed. */
public record PluginToInstall(Plugin plugin, Optional<Plugin> replaced) {}
