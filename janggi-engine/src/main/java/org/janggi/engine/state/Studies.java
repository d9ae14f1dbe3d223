package org.janggi.engine.state;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The one owner of every game that is not running: those under review, those with unsaved edits, and the series.
 *
 * @param byOrigin the one that was used last comes last
 * @param moves for each origin that a study left by being saved elsewhere, where it went
 */
record Studies(Map<Origin, OpenStudy> byOrigin, Map<Origin, Origin> moves) {
    static final Studies NONE = new Studies(Map.of(), Map.of());
    /** So many edited and saved studies are still held after they are left, for the series and for a late review. */
    static final int RECENT = 3;

    Optional<OpenStudy> find(Origin origin) {
        return Optional.ofNullable(byOrigin.get(origin));
    }

    OpenStudy get(Origin origin) {
        return find(origin).orElseThrow();
    }

    /** The study of a game that was seen under an origin, even if it has been saved elsewhere since. */
    Optional<OpenStudy> find(Origin origin, Game seen) {
        return Optional.ofNullable(moves.get(origin))
                .flatMap(this::find)
                .filter(study -> study.game().root().state().equals(seen.root().state()))
                .or(() -> find(origin));
    }

    Studies with(OpenStudy study) {
        Map<Origin, OpenStudy> others = new LinkedHashMap<>(byOrigin);
        others.remove(study.origin());
        others.put(study.origin(), study);
        return new Studies(others, moves);
    }

    Studies moved(Origin from, OpenStudy study) {
        Map<Origin, OpenStudy> others = new LinkedHashMap<>(byOrigin);
        others.remove(from);
        Map<Origin, Origin> allMoves = new HashMap<>(moves);
        allMoves.replaceAll((first, latest) -> latest.equals(from) ? study.origin() : latest);
        allMoves.put(from, study.origin());
        return new Studies(others, allMoves).with(study);
    }

    /** Lets go of what is saved and no longer needed. Unsaved edits always stay, so that no note is lost by leaving. */
    Studies released(@Nullable Origin onView, Set<Origin> series) {
        List<OpenStudy> left = byOrigin.values().stream()
                .filter(study -> !study.isModified() && !study.origin().equals(onView))
                .toList();
        List<OpenStudy> edited = left.stream()
                .filter(study -> !study.history().isEmpty() || moves.containsValue(study.origin()))
                .toList();
        Map<Origin, OpenStudy> kept = new LinkedHashMap<>(byOrigin);
        for (OpenStudy study : left) {
            if (series.contains(study.origin())) {
                kept.put(study.origin(), study.withoutUndo());
            } else {
                kept.remove(study.origin());
            }
        }
        edited.subList(Math.max(0, edited.size() - RECENT), edited.size())
                .forEach(study -> kept.put(study.origin(), study));
        Map<Origin, Origin> keptMoves = new HashMap<>(moves);
        keptMoves.values().retainAll(kept.keySet());
        return new Studies(kept, keptMoves);
    }
}
