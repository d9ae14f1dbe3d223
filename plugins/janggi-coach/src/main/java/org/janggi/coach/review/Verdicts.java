package org.janggi.coach.review;

import java.util.List;
import java.util.stream.Stream;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.text.Notation;
import org.janggi.engine.text.Words;
import org.janggi.tactics.causes.Explanations;
import org.janggi.tactics.review.Appraisal;
import org.janggi.tactics.review.Fault;
import org.janggi.tactics.review.LineText;
import org.openide.util.NbBundle.Messages;

/** A review's findings in words. */
@Messages({
    "# {0} - the move",
    "inaccuracy={0} is an inaccuracy.",
    "# {0} - the move",
    "mistake={0} is a mistake.",
    "# {0} - the move",
    "blunder={0} is a blunder.",
    "# {0} - what is wrong with a move, as sentences",
    "# {1} - a better move",
    "better={0} {1} was better.",
    "# {0} - the move",
    "best={0} is the best move.",
    "# {0} - the move",
    "sound={0} is a sound move.",
    "# {0} - a side",
    "# {1} - its player",
    "sideAndPlayer={0} · {1}"
})
final class Verdicts {
    private Verdicts() {}

    static String of(Appraisal move, Notation notation) {
        String played = LineText.move(move.after(), notation);
        String better = LineText.move(move.before().play(move.best().move()), notation);
        return move.fault()
                .map(fault -> switch (fault) {
                    case INACCURACY -> Bundle.inaccuracy(played);
                    case MISTAKE -> Bundle.mistake(played);
                    case BLUNDER -> Bundle.blunder(played);
                })
                .map(verdict -> Bundle.better(verdict + " " + Explanations.sentences(move.diagnosis()), better))
                .orElseGet(() -> move.move().equals(move.best().move()) ? Bundle.best(played) : Bundle.sound(played));
    }

    /** For a marked move, the better one and the reply that punishes it. */
    static List<Shape> arrows(Appraisal move) {
        return move.fault().isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(arrow(move.best().move(), Shape.Tint.YELLOW)), reply(move))
                        .toList();
    }

    static Stream<Shape> reply(Appraisal move) {
        return move.replies().stream().limit(1).map(reply -> arrow(reply, Shape.Tint.RED));
    }

    static Shape arrow(Move move, Shape.Tint tint) {
        return new Shape(move.from(), move.to(), tint);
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
