package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Move;

/** Tells a tactic: in one sentence where its first move makes a pattern, and otherwise move by move. */
final class TacticSentences {
    private TacticSentences() {}

    /** Whether the move before a line took a piece, and is taken back for more, with nothing to follow. */
    static boolean isPlainBadTrade(Tactic tactic, PlayedLine replies) {
        return replies.taken(-1).isPresent()
                && tactic.target().point().equals(replies.move(-1).to())
                && replies.victim(0).equals(Optional.of(tactic.target()))
                && replies.gain(-1, 1) > 0
                && (tactic.motif() == Motif.TRADE && replies.settled(1) == 1);
    }

    static void sayBadTrade(Wording words, PlayedLine replies) {
        PieceAt given = replies.victim(0).orElseThrow();
        PieceAt got = replies.victim(-1).orElseThrow();
        words.say("trade.took", words.known(given), words.piece(got), words.piece(replies.mover(0)))
                .say("trade.points", given.worth(), got.worth());
    }

    /** @param first -1 if what the move before the line took counts against it, else 0 */
    static void say(Wording words, Tactic tactic, PlayedLine line, int first, Optional<Reason> threat) {
        if (tactic.motif().cause() == Cause.MATE) {
            sayMate(words, tactic, line);
            return;
        }
        int capture = line.captureOf(tactic);
        Captures fight = Captures.of(line, first, tactic.motif() == Motif.HANGING ? 1 : line.settled(capture + 1));
        Optional<String> key = patternKey(tactic, line);
        if (key.isEmpty()
                || fight.given().size() > 2
                || LineSentences.hasTwins(fight.given())
                || (!fight.given().isEmpty() && !isOnly(tactic, fight))) {
            String pattern =
                    Wording.key("pattern", tactic.motif(), tactic.motif().cause());
            if (Wording.has(pattern)) {
                words.say(pattern, words.piece(tactic.target()));
            }
            LineSentences.say(words, "reply", tactic, line, first, threat);
            return;
        }
        words.say(
                key.get(),
                words.piece(tactic.attacker()),
                words.piece(tactic.target()),
                words.piece(tactic.other()),
                words.point(line.move(0).to()),
                key.get().equals("tactic.twoAttacks") ? words.piece(secondTarget(tactic, line)) : "");
        if (capture == 0) {
            Recaptures.sayWhyNot(words, line, 0);
        }
        if (!fight.given().isEmpty() && fight.gain() > 0) {
            words.say("price", words.bareList(fight.given()));
        }
    }

    private static boolean isOnly(Tactic tactic, Captures fight) {
        return tactic.motif() == Motif.HANGING || fight.won().equals(List.of(tactic.target()));
    }

    /** The one sentence that tells it, if there is one. */
    private static Optional<String> patternKey(Tactic tactic, PlayedLine line) {
        boolean byTheMover = line.mover(0).equals(tactic.attacker());
        return Optional.ofNullable(
                        switch (tactic.motif()) {
                            case HANGING -> isFree(line) ? "tactic.HANGING" : "tactic.takes";
                            case PIN, TRAPPED -> byTheMover ? "tactic." + tactic.motif() : null;
                            case DISCOVERY ->
                                line.mover(tactic.line().size() - 1).equals(line.mover(0))
                                        ? "tactic.twoAttacks"
                                        : "tactic.DISCOVERY";
                            case FORK, SKEWER, SCREEN -> "tactic." + tactic.motif();
                            default -> null;
                        })
                .filter(key -> tactic.start() == 0);
    }

    private static boolean isFree(PlayedLine line) {
        return IntStream.of(-1, 1, 3).allMatch(index -> line.taken(index).isEmpty())
                && AttackMap.of(line.before(1)).attacksOn(line.move(0).to()).isEmpty();
    }

    private static void sayMate(Wording words, Tactic tactic, PlayedLine line) {
        words.say(
                "tactic." + tactic.motif(),
                words.piece(tactic.attacker()),
                words.piece(tactic.target()),
                tactic.winnersMoves());
        if (tactic.winnersMoves() > 1 || !line.mover(0).equals(tactic.attacker())) {
            // Beside a mate, an attack on a piece is not what the first move is for.
            Optional<Reason> check = Effects.directGains(line).stream()
                    .filter(found -> found.effect() == Effect.CHECKS)
                    .findFirst();
            Sentences.sayMove(words, "first", line, 0, check);
            if (tactic.motif() == Motif.MATE && tactic.winnersMoves() > 1) {
                line.follow(tactic.attacker().point(), line.size())
                        .ifPresent(point -> words.say("mate.last", words.bare(tactic.attacker()), words.point(point)));
            }
        } else if (tactic.motif() == Motif.MATE) {
            words.say("mate.point", words.point(line.move(0).to()));
        }
    }

    /** The most valuable piece that the uncovered attacker reaches. */
    private static PieceAt secondTarget(Tactic tactic, PlayedLine line) {
        AttackMap after = AttackMap.of(line.before(1));
        return after.pointsOf(tactic.target().side()).stream()
                .filter(point -> after.threatens(new Move(tactic.attacker().point(), point)))
                .findFirst()
                .map(point -> line.origin(1, point))
                .orElse(tactic.target());
    }
}
