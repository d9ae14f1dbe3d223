package org.janggi.board;

import java.util.HashMap;
import java.util.Map;
import org.janggi.engine.session.Subscription;
import org.janggi.engine.settings.Settings;

/** Settings that are kept nowhere. */
public final class MemorySettings implements Settings {
    private final Map<String, String> values = new HashMap<>();

    @Override
    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    @Override
    public void put(String key, String value) {
        values.put(key, value);
    }

    @Override
    public Subscription watch(Runnable watcher) {
        return () -> {};
    }
}
