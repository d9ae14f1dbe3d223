package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** The single sentences of which a {@link Commentary} is made. */
final class Sentences {
    private Sentences() {}

    static void sayOversight(Wording words, Diagnosis diagnosis) {
        GameState after = diagnosis.after();
        Move move = diagnosis.lines().move();
        Move reply = diagnosis.lines().playedLine().move(0);
        Oversight oversight = Oversight.of(after, reply);
        Optional<PieceAt> victim = diagnosis.lines().playedLine().victim(0);
        // A piece that is taken on the way to another is not what was overlooked.
        if (victim.isPresent()
                && diagnosis
                        .allowed()
                        .filter(tactic -> !tactic.target().equals(victim.get()))
                        .isPresent()) {
            oversight = switch (oversight) {
                case STOPPED_SHIELDING -> Oversight.OPENED_THE_WAY;
                case GAVE_SCREEN -> oversight;
                default -> Oversight.NONE;
            };
        }
        Optional<PieceAt> unguarded = diagnosis
                .allowed()
                .map(Tactic::target)
                .filter(target -> isTakenWhereItStands(target, diagnosis.lines().playedLine()))
                .or(() -> forcingEffect(diagnosis.lines().playedLine())
                        .filter(attack -> diagnosis.allowed().isEmpty())
                        .map(Reason::subject)
                        .filter(target -> needsGuard(target, diagnosis.lines().playedLine())))
                .filter(target -> wasUnguarded(target, diagnosis.lines()));
        Optional<PieceAt> took = diagnosis.lines().playedLine().victim(-1);
        if (oversight == Oversight.MOVED_INTO_ATTACK && took.isPresent()) {
            words.say("oversight.took", words.known(PieceAt.on(after, move.to())), words.piece(took.get()));
        } else if (oversight != Oversight.NONE) {
            boolean ofAttacker = oversight == Oversight.GAVE_SCREEN || oversight == Oversight.OPENED_THE_WAY;
            PieceAt moved = PieceAt.on(after, move.to());
            words.say(
                    "oversight." + oversight,
                    oversight == Oversight.IGNORED_ATTACK ? "" : words.known(moved),
                    words.piece(victim.filter(taken -> !ofAttacker).orElseGet(() -> PieceAt.on(after, reply.from()))),
                    words.point(oversight == Oversight.LEFT_THE_POINT ? reply.to() : move.to()));
        } else if (unguarded.isPresent()) {
            words.say(
                    "oversight." + Oversight.STOPPED_GUARDING,
                    words.on(PieceAt.on(after, move.to()), move.from()),
                    words.piece(unguarded.get()));
        } else if (diagnosis.threatened()
                && diagnosis
                        .reason()
                        .map(reason ->
                                reason.effect().isForcing() || reason.effect().isInitiative())
                        .orElse(true)) {
            words.say("oversight.threat");
        }
    }

    private static boolean isTakenWhereItStands(PieceAt target, PlayedLine line) {
        return line.captureOf(target.point(), 0, line.size()).stream()
                .anyMatch(index -> line.move(index).to().equals(target.point()));
    }

    /** A guard is no help against a lesser piece. */
    private static boolean needsGuard(PieceAt target, PlayedLine replies) {
        AttackMap attacked = AttackMap.of(replies.before(1));
        return attacked.attacksOn(target.point()).stream()
                .allMatch(attack -> AttackMap.worth(attacked.at(attack.from())) >= target.worth());
    }

    /** Whether the moved piece guarded the target, and no longer does. */
    private static boolean wasUnguarded(PieceAt target, Comparison lines) {
        Move move = lines.move();
        Point point = target.point();
        return target.kind() != PieceKind.GENERAL
                && !move.isPass()
                && !point.equals(move.to())
                && AttackMap.of(lines.before()).guards(move.from(), point)
                && !AttackMap.of(lines.after()).guards(move.to(), point);
    }

    static void sayOwnHarm(Wording words, Comparison lines, Reason reason) {
        Move move = lines.move();
        if (!move.isPass()) {
            PieceAt moved = PieceAt.on(lines.after(), move.to());
            PieceAt subject = reason.subject().point().equals(move.from()) ? moved : reason.subject();
            String clause = Wording.text(effectKey(reason, move), words.piece(subject));
            words.say("played", words.known(moved), words.point(move.to()), clause);
        }
        sayStrike(words, lines, reason);
        sayMaxim(words, reason);
    }

    /** The first reply that makes use of a move's harm. */
    private static void sayStrike(Wording words, Comparison lines, Reason harm) {
        PlayedLine replies = lines.playedLine();
        IntStream.of(0, 2, 4)
                .filter(index -> index < replies.size())
                .filter(index -> switch (harm.effect()) {
                    case SPLITS_SOLDIERS -> index == 0 && replies.taken(0).isPresent();
                    case EXPOSES_GENERAL -> replies.before(index + 1).inCheck();
                    default ->
                        index == 0
                                && FollowUps.strike(replies).isPresent()
                                && !lines.best().moves().contains(replies.move(0));
                })
                .findFirst()
                .ifPresent(index -> sayMove(
                        words, index == 0 ? "reply" : "next", replies, index, FollowUps.strike(replies.from(index))));
    }

    /**
     * What only the best line gets for a piece that it loses too.
     *
     * @return whether there was anything to say
     */
    static boolean sayReturn(Wording words, Comparison lines, PieceAt piece) {
        PlayedLine best = lines.bestLine();
        if (!best.victim(1).equals(Optional.of(piece))) {
            return false;
        }
        if (best.taken(0).isEmpty()
                && best.victim(2)
                        .filter(got -> !lines.wholePlayedLine().loses(got))
                        .isPresent()) {
            words.say(
                    "better.return",
                    words.piece(piece),
                    words.piece(best.victim(2).get()));
            return true;
        }
        return false;
    }

    /** What the played move wins too, where that is less than the chance that it misses. */
    static void sayLesserGain(Wording words, Comparison lines, Tactic chance) {
        PlayedLine played = lines.wholePlayedLine();
        Captures got = Captures.of(played, 0, played.horizon());
        if (played.wins(chance.target()) && got.given().size() == 1 && lines.cost() > 0) {
            words.say("played.dearer", words.bare(chance.target()), words.bareList(got.given()));
        }
    }

    static Optional<Reason> forcingEffect(PlayedLine line) {
        return Effects.directGains(line).stream()
                .filter(found -> found.effect().isForcing())
                .findFirst();
    }

    /** A line's first move, and what it prepares if there is no more to be said of it. */
    static void sayPlan(Wording words, String key, PlayedLine line, Optional<Reason> reason) {
        Optional<Reason> effect = reason.filter(found -> found.effect() != Effect.PREPARES);
        sayMove(words, key, line, 0, effect);
        if (effect.isEmpty() && line.taken(0).isEmpty()) {
            FollowUps.find(line)
                    .ifPresent(index -> sayMove(words, "next", line, index, FollowUps.strike(line.from(index))));
        }
    }

    static void sayMove(Wording words, String key, PlayedLine line, int index, Optional<Reason> reason) {
        Move move = line.move(index);
        if (move.isPass()) {
            words.say(key + ".pass");
            return;
        }
        if (line.victim(index).isPresent() && Effects.has(reason.stream().toList(), Effect.TRADES)) {
            words.say(
                    key + ".trade",
                    words.piece(line.mover(index)),
                    words.piece(line.victim(index).get()));
            return;
        }
        Optional<Reason> effect = reason.filter(found -> found.effect() != Effect.TAKES);
        Optional<PieceAt> victim = line.victim(index)
                .filter(taken -> effect.filter(found -> found.subject().point().equals(move.to()))
                        .isEmpty());
        words.say(
                key + (victim.isPresent() ? ".takes" : "") + (effect.isPresent() ? ".effect" : ""),
                words.piece(line.mover(index)),
                victim.map(taken -> taken.point().equals(move.to()) ? words.piece(taken) : words.on(taken, move.to()))
                        .orElseGet(() -> words.point(move.to())),
                effect.map(found -> clause(words, found, line, index)).orElse(""));
        Mechanisms.sayHiddenCheck(words, line, index);
    }

    /** @param effect that of the line's move at the index */
    static String clause(Wording words, Reason effect, PlayedLine line, int index) {
        Move move = line.move(index);
        Optional<Move> uncovered = uncovered(effect, line, index);
        List<PieceAt> subjects = uncovered.isPresent() ? List.of(effect.subject()) : subjects(effect, line.from(index));
        String clause = Wording.text(
                uncovered.isPresent() ? "effect.uncovers" : effectKey(effect, move),
                words.list(subjects.stream()
                        .map(piece -> line.origin(index, piece.point()))
                        .toList()),
                uncovered
                        .map(attack -> words.piece(line.origin(index, attack.from())))
                        .orElse(""));
        boolean alsoChecks = line.before(index + 1).inCheck() && effect.effect().attacks();
        return alsoChecks ? Wording.text("effect.withCheck", clause) : clause;
    }

    /** The attack of a line's move, where another piece than the moved one makes it. */
    static Optional<Move> uncovered(Reason effect, PlayedLine line, int index) {
        if (effect.effect() != Effect.ATTACKS && effect.effect() != Effect.CHASES) {
            return Optional.empty();
        }
        Point target = effect.subject().point();
        AttackMap after = AttackMap.of(line.before(index + 1));
        return after.bestCapture(target)
                .filter(attack -> !after.allows(new Move(line.move(index).to(), target))
                        && !AttackMap.of(line.before(index)).allows(attack));
    }

    /** A move can attack a second piece, which is then often its point. */
    private static List<PieceAt> subjects(Reason reason, PlayedLine line) {
        Stream<PieceAt> others = reason.effect() != Effect.ATTACKS
                ? Stream.empty()
                : Effects.gains(reason.role(), line).stream()
                        .filter(other -> other.effect() == Effect.ATTACKS || other.effect() == Effect.CHASES)
                        .map(Reason::subject)
                        .filter(piece -> piece.kind() != PieceKind.SOLDIER);
        return Stream.concat(Stream.of(reason.subject()), others)
                .distinct()
                .limit(2)
                .toList();
    }

    private static String effectKey(Reason reason, Move move) {
        String key = "effect." + reason.effect();
        return reason.subject().point().equals(move.from()) && Wording.has(key + ".self") ? key + ".self" : key;
    }

    /** What an attack comes to in its line, or else why such an effect matters. */
    static void sayUpshot(Wording words, Reason reason, PlayedLine line) {
        boolean attacks = reason.effect() == Effect.ATTACKS || reason.effect() == Effect.THREATENS;
        if (attacks
                && line.size() > 1
                && line.taken(1).isEmpty()
                && line.mover(1).equals(reason.subject())) {
            words.say(
                    "upshot.flees",
                    words.piece(reason.subject()),
                    words.point(line.move(1).to()));
        } else if (reason.effect() == Effect.CHECKS) {
            IntStream.of(2, 4, 6)
                    .filter(index -> index < line.size()
                            && (line.taken(index).isPresent()
                                    || line.before(index + 1).inCheck()))
                    .findFirst()
                    .ifPresent(index -> sayMove(words, "next", line, index, FollowUps.strike(line.from(index))));
        } else {
            sayMaxim(words, reason);
        }
    }

    private static void sayMaxim(Wording words, Reason reason) {
        String key = Wording.key("maxim", reason.effect(), reason.effect().cause());
        if (Wording.has(key)) {
            words.say(key);
        }
    }
}
