package org.janggi.shell.docking;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.prefs.Preferences;

/** The layout of each activity. Those of playing and reviewing are kept in the user directory. */
final class LayoutStore {
    private static final List<Activity> KEPT = List.of(Activity.PLAYING, Activity.REVIEWING);

    private final Preferences preferences;
    private final Map<Activity, Layout> layouts = new EnumMap<>(Activity.class);
    private DefaultLayouts defaults;

    /** @param firstTime makes a layout from the default one, where none has been kept yet */
    LayoutStore(Preferences preferences, DefaultLayouts defaults, UnaryOperator<Layout> firstTime) {
        this.preferences = preferences;
        this.defaults = defaults;
        reset(Activity.CHOOSING);
        for (Activity activity : KEPT) {
            Layout usual = defaults.of(activity);
            String text = preferences.get(key(activity), null);
            Layout layout = text == null ? firstTime.apply(usual) : LayoutText.read(text).orElse(usual);
            for (String id : defaults.fileLists()) {
                layout = layout.withOpen(id, false);
            }
            put(activity, layout.completedBy(usual));
        }
    }

    Layout get(Activity activity) {
        return layouts.get(activity);
    }

    void put(Activity activity, Layout layout) {
        if (!layout.equals(layouts.put(activity, layout)) && KEPT.contains(activity)) {
            preferences.put(key(activity), LayoutText.write(layout));
        }
    }

    void reset(Activity activity) {
        put(activity, defaults.of(activity));
    }

    boolean isRegistered(String id) {
        return defaults.registered().stream().anyMatch(window -> window.id().equals(id));
    }

    /** Notes a window that the player or a module has opened, which may be one that no layer registers. */
    void opened(Activity activity, WindowEntry window) {
        if (get(activity).columnOf(window.id()).isEmpty()) {
            defaults = defaults.plus(window);
            for (Activity each : Activity.values()) {
                put(each, get(each).completedBy(defaults.of(each)));
            }
        }
        put(activity, get(activity).withOpen(window.id(), true));
        if (defaults.fileLists().contains(window.id())) {
            put(Activity.REVIEWING, get(Activity.REVIEWING).withOpen(window.id(), true).fronting(window.id()));
        }
    }

    private static String key(Activity activity) {
        return activity.name().toLowerCase(Locale.ROOT);
    }
}
