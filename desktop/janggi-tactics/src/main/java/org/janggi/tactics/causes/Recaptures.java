package org.janggi.tactics.causes;

import java.util.Comparator;
import java.util.Optional;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;

/** Says why a piece that looks guarded is not, where the board alone shows it. */
final class Recaptures {
    private Recaptures() {}

    /** @param index a capture of the line, which the line does not take back */
    static void sayWhyNot(Wording words, PlayedLine line, int index) {
        Point point = line.move(index).to();
        if (line.endOfExchange(index) > index + 1 || !AttackMap.hasBothGenerals(line.before(index + 1))) {
            return;
        }
        AttackMap board = AttackMap.of(line.before(index + 1));
        Optional<Move> back =
                board.attacksOn(point).stream().min(Comparator.comparing(move -> !board.keepsGeneralSafe(move)));
        if (back.isEmpty()) {
            return;
        }
        String guard = words.standing(line, index + 1, back.get().from());
        if (!board.keepsGeneralSafe(back.get())) {
            words.say("recapture.check", guard);
            return;
        }
        AttackMap then = board.after(back.get());
        then.pointsOf(board.at(back.get().from()).side()).stream()
                .filter(target ->
                        target.equals(point) || board.bestCapture(target).isEmpty())
                .flatMap(target -> then.bestCapture(target).stream())
                .filter(punish -> then.gain(punish) >= AttackMap.worth(board.at(point)))
                .findFirst()
                .ifPresent(punish -> words.say(
                        "recapture.loses",
                        guard,
                        words.standing(line, index + 1, punish.from()),
                        words.on(
                                line.origin(
                                        index + 1,
                                        punish.to().equals(point) ? back.get().from() : punish.to()),
                                punish.to())));
    }
}
