package org.janggi.shell.docking;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.prefs.Preferences;

/** The layout of each activity. All but that of choosing are kept in the user directory. */
final class LayoutStore {
    private final Preferences preferences;
    private final Map<UserActivity, Layout> layouts = new EnumMap<>(UserActivity.class);
    private DefaultLayouts defaults;

    /** @param upgrade carries the first release's one layout over to a default one, where none has been kept yet */
    LayoutStore(Preferences preferences, DefaultLayouts defaults, UnaryOperator<Layout> upgrade) {
        this.preferences = preferences;
        this.defaults = defaults;
        for (UserActivity activity : UserActivity.values()) {
            Layout usual = defaults.of(activity);
            String text = preferences.get(key(activity), null);
            Layout layout = text != null
                    ? LayoutText.read(text).orElse(usual)
                    : switch (activity) {
                        case PLAYING -> upgrade.apply(usual).closing(defaults.reviewWindows());
                        case REVIEWING -> upgrade.apply(usual);
                        case CHOOSING, PRACTISING -> usual;
                    };
            put(activity, layout.completedBy(usual).closing(defaults.temporaryWindows()));
        }
    }

    Layout get(UserActivity activity) {
        return Objects.requireNonNull(layouts.get(activity));
    }

    void put(UserActivity activity, Layout layout) {
        if (!layout.equals(layouts.put(activity, layout)) && activity != UserActivity.CHOOSING) {
            preferences.put(key(activity), LayoutText.write(layout));
        }
    }

    void reset() {
        for (UserActivity activity : UserActivity.values()) {
            Layout usual = defaults.of(activity);
            for (String id : defaults.temporaryWindows()) {
                usual = usual.withOpen(id, get(activity).open().contains(id));
            }
            put(activity, usual);
        }
    }

    /** Closes the temporary windows of an activity that ends. That of choosing starts empty again. */
    void leave(UserActivity activity) {
        put(
                activity,
                activity == UserActivity.CHOOSING
                        ? defaults.of(activity)
                        : get(activity).closing(defaults.temporaryWindows()));
    }

    boolean isExerciseWindow(String id) {
        return defaults.exerciseWindows().contains(id);
    }

    boolean isRegistered(String id) {
        return defaults.registered().stream().anyMatch(window -> window.id().equals(id));
    }

    /** Notes a window that the player or a module has opened, which may be one that no layer registers. */
    void opened(UserActivity activity, WindowEntry window) {
        if (get(activity).columnOf(window.id()).isEmpty()) {
            defaults = defaults.plus(window);
            for (UserActivity each : UserActivity.values()) {
                put(each, get(each).completedBy(defaults.of(each)));
            }
        }
        put(activity, get(activity).withOpen(window.id(), true));
        if (defaults.fileLists().contains(window.id())) {
            put(
                    UserActivity.REVIEWING,
                    get(UserActivity.REVIEWING).withOpen(window.id(), true).fronting(window.id()));
        }
    }

    private static String key(UserActivity activity) {
        return activity.name().toLowerCase(Locale.ROOT);
    }
}
