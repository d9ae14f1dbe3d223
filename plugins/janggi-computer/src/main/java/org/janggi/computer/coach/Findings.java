package org.janggi.computer.coach;

import org.janggi.computer.review.Appraisal;
import org.janggi.computer.review.Fault;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.text.Notation;
import org.janggi.engine.text.Words;
import org.openide.util.NbBundle.Messages;

/** A review's findings in words. */
@Messages({
    "# {0} - the move",
    "# {1} - a better move",
    "inaccuracy={0} is an inaccuracy. {1} was better.",
    "# {0} - the move",
    "# {1} - a better move",
    "mistake={0} is a mistake. {1} was better.",
    "# {0} - the move",
    "# {1} - a better move",
    "blunder={0} is a blunder. {1} was better.",
    "# {0} - the move",
    "best={0} is the best move.",
    "# {0} - the move",
    "sound={0} is a sound move.",
    "# {0} - a side",
    "# {1} - its player",
    "sideAndPlayer={0} · {1}"
})
final class Findings {
    private Findings() {}

    static String of(Appraisal move, Notation notation) {
        String played = notation.format(move.after());
        String better = notation.format(move.before().play(move.best().move()));
        return move.fault()
                .map(fault -> switch (fault) {
                    case INACCURACY -> Bundle.inaccuracy(played, better);
                    case MISTAKE -> Bundle.mistake(played, better);
                    case BLUNDER -> Bundle.blunder(played, better);
                })
                .orElseGet(() -> move.move().equals(move.best().move()) ? Bundle.best(played) : Bundle.sound(played));
    }

    static String player(Snapshot snapshot, Side side) {
        String name = Words.name(snapshot.participant(side));
        return name.isEmpty() ? Names.of(side) : Bundle.sideAndPlayer(Names.of(side), name);
    }

    static String colorName(Fault fault) {
        return switch (fault) {
            case INACCURACY -> "muted";
            case MISTAKE -> "warning";
            case BLUNDER -> "alert";
        };
    }
}
