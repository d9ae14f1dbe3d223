package org.janggi.engine.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.janggi.engine.session.Origin;

/** The studies that have been edited. They stay here when the view moves on, so that no note is lost by leaving. */
record Studies(List<OpenStudy> edited) {
    static final Studies NONE = new Studies(List.of());

    Optional<OpenStudy> find(Origin origin) {
        return edited.stream().filter(study -> study.origin().equals(origin)).findFirst();
    }

    Studies without(Origin origin) {
        return new Studies(
                edited.stream().filter(study -> !study.origin().equals(origin)).toList());
    }

    Studies keep(OpenStudy study) {
        return study.wasEdited()
                ? new Studies(Stream.concat(without(study.origin()).edited.stream(), Stream.of(study))
                        .toList())
                : this;
    }
}
