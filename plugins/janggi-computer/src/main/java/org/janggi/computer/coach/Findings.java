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
    "# {0} - a move's number", "# {1} - the move", "# {2} - a better move", "inaccuracy={0}. {1} is an inaccuracy. {2} was better.",
    "# {0} - a move's number", "# {1} - the move", "# {2} - a better move", "mistake={0}. {1} is a mistake. {2} was better.",
    "# {0} - a move's number", "# {1} - the move", "# {2} - a better move", "blunder={0}. {1} is a blunder. {2} was better.",
    "# {0} - a move's number", "# {1} - the move", "best={0}. {1} is the best move.",
    "# {0} - a move's number", "# {1} - the move", "sound={0}. {1} is a sound move.",
    "# {0} - a side", "# {1} - its player", "sideAndPlayer={0} · {1}"
})
final class Findings {
    private Findings() {}

    static String of(Appraisal move, Notation notation) {
        int number = move.after().moveCount();
        String played = notation.format(move.after());
        String better = notation.format(move.before().play(move.best().move()));
        return move.fault()
                .map(fault -> switch (fault) {
                    case INACCURACY -> Bundle.inaccuracy(number, played, better);
                    case MISTAKE -> Bundle.mistake(number, played, better);
                    case BLUNDER -> Bundle.blunder(number, played, better);
                })
                .orElseGet(() -> move.move().equals(move.best().move()) ? Bundle.best(number, played) : Bundle.sound(number, played));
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
