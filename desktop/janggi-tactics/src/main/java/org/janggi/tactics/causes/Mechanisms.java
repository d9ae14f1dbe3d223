package org.janggi.tactics.causes;

import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Point;

/** Says how a move of a line works, where the board alone shows it. */
final class Mechanisms {
    private Mechanisms() {}

    /** Where a move gives check with a piece that did not move, which is easily overlooked. */
    static void sayHiddenCheck(Wording words, PlayedLine line, int index) {
        if (!line.before(index + 1).inCheck() || !AttackMap.hasBothGenerals(line.before(index + 1))) {
            return;
        }
        Point moved = line.move(index).to();
        AttackMap after = AttackMap.of(line.before(index + 1));
        Point general = after.pointsOf(line.before(index + 1).sideToMove()).get(0);
        after.attacksOn(general).stream()
                .filter(check -> !check.from().equals(moved))
                .findFirst()
                .ifPresent(check -> words.say(
                        after.isScreen(moved, check) ? "how.screenCheck" : "how.openCheck",
                        words.standing(line, index + 1, check.from())));
    }

    /**
     * Why a capture works that the side's move before has prepared.
     *
     * @return whether there was anything to say
     */
    static boolean sayWhyItFalls(Wording words, PlayedLine line, int index) {
        if (index < 2
                || line.taken(index).isEmpty()
                || line.takesBack(index)
                || line.move(index - 1).isPass()
                || !AttackMap.hasBothGenerals(line.before(index + 1))) {
            return false;
        }
        Move capture = line.move(index);
        Move first = line.move(index - 2);
        Move answer = line.move(index - 1);
        AttackMap start = AttackMap.of(line.before(index - 2));
        AttackMap asked = AttackMap.of(line.before(index - 1));
        AttackMap now = AttackMap.of(line.before(index));
        if (answer.to().equals(capture.to()) || !now.threatens(capture)) {
            return false;
        }
        boolean checked = line.before(index - 1).inCheck();
        boolean drawn = checked || line.takesBack(index - 1);

        if (drawn
                && !asked.threatens(capture)
                && asked.guards(answer.from(), capture.to())
                && !now.guards(answer.to(), capture.to())) {
            words.say("how.drawnAway", words.standing(line, index - 1, answer.from()));
        } else if (drawn && !asked.allows(capture) && !start.allows(capture)) {
            words.say(
                    now.isScreen(answer.to(), capture) ? "how.drawnToScreen" : "how.drawnAside",
                    words.standing(line, index - 1, answer.from()));
        } else if (line.taken(index - 2).isPresent()
                && !start.threatens(capture)
                && start.guards(first.to(), capture.to())) {
            words.say("how.guardTaken", words.standing(line, index - 2, first.to()));
        } else if (checked && !start.allows(capture)) {
            words.say("how.noTime", words.bare(line.victim(index).orElseThrow()));
        } else {
            return false;
        }
        return true;
    }

    /** Where a line begins by taking a guarded piece, and wins the exchange on its point by numbers. */
    static void sayOutnumbered(Wording words, PlayedLine line) {
        if (line.endOfExchange(0) == 3 && !line.takesBack(0) && line.gain(0, 3) > 0 && line.gain(0, 2) <= 0) {
            words.say("how.outnumbered", words.piece(line.victim(0).orElseThrow()));
        }
    }
}
