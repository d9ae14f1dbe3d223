package org.janggi.tactics.causes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.janggi.engine.analysis.Line;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;
import org.janggi.engine.rules.Side;

/**
 * Finds what a move does wrong short of a tactic. Counting alone would invent reasons, so an effect is the cause only if
 * the other line lacks it, and a search that undoes it gives back much of the score.
 */
final class QuietCauses {
    /** A smaller change of score is noise. */
    private static final int LEAST_SCORE = 45;

    /** The moves of a line within which it counts as having a move. */
    private static final int SOON = 5;

    /** So early, a slight difference of score is a matter of taste, and often a usual opening. */
    private static final int BOOK_TURNS = 6;

    private final Prover prover;
    private final Comparison lines;
    private final PlayedLine replies;
    private final PlayedLine best;
    private final PlayedLine played;
    private final Side side;

    QuietCauses(Prover prover, Comparison lines) {
        this.prover = prover;
        this.lines = lines;
        replies = lines.playedLine();
        best = lines.bestLine();
        played = lines.wholePlayedLine();
        side = lines.before().sideToMove();
    }

    /** Adds to what the lines alone show. */
    Diagnosis complete(Diagnosis tactical) throws IOException {
        if (!AttackMap.hasBothGenerals(lines.after())) {
            return tactical;
        }
        if (tactical.isMissedChance()) {
            Optional<Reason> threat =
                    mateThreat(Reason.Role.BETTER, best, tactical.tactic().orElseThrow());
            return new Diagnosis(lines, Optional.empty(), tactical.missed(), Optional.empty(), threat, false);
        }
        Optional<GameState> passed = Prover.passed(lines.before());
        Optional<Line> afterPass =
                passed.isEmpty() ? Optional.empty() : Optional.of(prover.job().best(passed.get(), prover.limits()));
        // Undoing a move is passing in its place. In check that cannot be done, so no harm is proved.
        int harm = afterPass
                .map(line -> -line.score().value() - lines.played().value())
                .orElse(0);
        boolean threatened = replies.size() > 0
                && afterPass.filter(line -> line.move().equals(replies.move(0))).isPresent()
                && isMuch(lines.loss() - harm);
        Purposes purposes = new Purposes(prover, lines);
        Optional<Reason> reason = tactical.tactic().isPresent()
                ? mateThreat(Reason.Role.REPLY, replies, tactical.tactic().get())
                : reason(harm, threatened, purposes);
        if (tactical.tactic().isEmpty() && reason.isEmpty()) {
            reason = advance();
            if (reason.isEmpty()) {
                reason = tradedOff(harm);
            }
        }
        Optional<Tactic> allowed = tactical.allowed();
        boolean wasThere = threatened || !isMuch(harm);
        Optional<Reason> purpose;
        if (allowed.isPresent()) {
            purpose = purposes.against(allowed.get().target(), wasThere);
        } else if (reason.filter(found -> found.role() == Reason.Role.BETTER).isPresent()) {
            purpose = reason;
        } else {
            purpose = reason.filter(found ->
                            found.role() == Reason.Role.REPLY && found.effect().attacks())
                    .flatMap(found -> purposes.against(found.subject(), wasThere))
                    .filter(found -> found.effect() != Effect.KEEPS)
                    .or(purposes::first);
        }
        return new Diagnosis(lines, allowed, tactical.missed(), reason, purpose, threatened);
    }

    /** A quiet first move can win a piece because it threatens mate, which the line itself does not show. */
    private Optional<Reason> mateThreat(Reason.Role role, PlayedLine line, Tactic tactic) throws IOException {
        return tactic.motif().cause() == Cause.MATE
                ? Optional.empty()
                : prover.effects(role, line).stream()
                        .filter(found -> found.effect() == Effect.THREATENS_MATE)
                        .findFirst();
    }

    private Optional<Reason> reason(int harm, boolean threatened, Purposes purposes) throws IOException {
        Optional<Reason> bikjang = bikjang();
        if (replies.size() == 0
                || lines.played().isDecisive()
                || (lines.isSlight() && lines.before().position().turn() <= BOOK_TURNS)) {
            return bikjang;
        }
        Optional<Reason> reply = replyEffect();
        Optional<Reason> own = ownEffect(harm);
        Optional<Reason> better = purposes.all().stream()
                .filter(found -> isMuch(lines.loss() - harm) && canBeTheCause(found) && fits(found, best))
                .findFirst();
        boolean enabled = isMuch(harm) && Oversight.of(lines.after(), replies.move(0)) != Oversight.NONE;
        boolean prevented = threatened && purposes.preventsReply();
        Optional<Reason> initiative = initiative(harm, enabled || prevented);
        if (initiative.isPresent()) {
            return initiative;
        }
        if (reply.isPresent() && (prevented || (enabled && reply.get().effect().isForcing()))) {
            return reply;
        }
        if (own.isPresent() && own.get().effect() != Effect.PASSES) {
            return own;
        }
        if (better.filter(found -> found.effect().isForcing()).isPresent()) {
            return better;
        }
        if (reply.isPresent() && (enabled || replyMatters())) {
            return reply;
        }
        return better.or(() -> own).or(() -> bikjang);
    }

    /** The ground that a piece gains in one line only, if to put it back gives back much of the score. */
    private Optional<Reason> advance() throws IOException {
        if (!lines.isClear()
                || lines.played().isDecisive()
                || lines.best().score().isDecisive()) {
            return Optional.empty();
        }
        Optional<Reason> found = Optional.empty();
        int most = 0;
        for (Reason.Role role : List.of(Reason.Role.REPLY, Reason.Role.BETTER)) {
            for (Advance advance : Advance.all(role, lines)) {
                int worth = advance.worth(prover);
                if (worth > most && isMuch(worth)) {
                    most = worth;
                    found = advance.reason();
                }
            }
        }
        return found;
    }

    /** The moved piece, if it goes in a trade that a pass would have been much better than. */
    private Optional<Reason> tradedOff(int harm) {
        PieceAt moved = played.mover(0);
        boolean traded =
                played.victim(1).equals(Optional.of(moved)) && (played.taken(0).isPresent() || played.takesBack(2));
        return Optional.of(new Reason(Reason.Role.PLAYED, Effect.GIVES_ITSELF, moved))
                .filter(found -> traded
                        && lines.isClear()
                        && isMuch(harm)
                        && best.captureOf(moved.point(), 0, 4).isEmpty());
    }

    /** @param replyIsTheFault whether the played move made the reply possible, or the best one prevents it */
    private Optional<Reason> initiative(int harm, boolean replyIsTheFault) throws IOException {
        if (lines.isSlight()) {
            return Optional.empty();
        }
        Optional<Reason> theirs = initiative(Reason.Role.REPLY);
        if (theirs.isPresent() && (replyIsTheFault || isMuch(harm) || replyMatters())) {
            return theirs;
        }
        return initiative(Reason.Role.BETTER).filter(ours -> isMuch(lines.loss() - harm));
    }

    /** One that wins nothing explains only a clear loss. */
    private Optional<Reason> initiative(Reason.Role role) {
        Initiative run = Initiative.of(role, lines);
        return run.reason().filter(found -> lines.isClear() || run.gains());
    }

    /** @param harm how much better a pass would have done */
    private Optional<Reason> ownEffect(int harm) {
        Move move = lines.move();
        boolean harmful = isMuch(harm);
        if (best.moves(SOON).contains(move) && !move.isPass()) {
            return Optional.empty();
        }
        List<Reason> harms = new ArrayList<>(Effects.harms(played));
        if (move.from().inPalaceOf(side) && !move.isPass() && lines.isCheckedOnlyAfterTheMove()) {
            Point general = Objects.requireNonNull(lines.before().position().general(side));
            harms.add(0, new Reason(Reason.Role.PLAYED, Effect.EXPOSES_GENERAL, PieceAt.on(lines.before(), general)));
        }

        // Where the best move takes the same piece elsewhere, its line undoes the effect.
        boolean undone = harmful || move.from().equals(best.move(0).from());
        List<Reason> harmsOfBest = Effects.harms(best);
        return harms.stream()
                .filter(found -> switch (found.effect()) {
                    case PASSES -> true;
                    case TRADES -> harmful && isBadTrade(side, best);
                    case CHECKS_IN_VAIN ->
                        harm > -LEAST_SCORE
                                && !lines.isSlight()
                                && !lines.before().inCheck();

                    case RETREATS, RETURNS ->
                        (lines.isSlight() ? harmful : undone) && !Effects.has(harmsOfBest, found.effect());
                    default -> harmful && !harmsOfBest.contains(found);
                })
                .filter(found -> fits(found, played))
                .findFirst();
    }

    /** What the reply does, unless the opponent gets the same after the best move. */
    private Optional<Reason> replyEffect() throws IOException {
        // What else a capture does is not its point, if the same piece is lost after the best move too.
        if (replies.victim(0)
                .filter(piece -> piece.kind() != PieceKind.SOLDIER && isLostAnyway(piece))
                .isPresent()) {
            return Optional.empty();
        }
        List<Reason> effects = new ArrayList<>(prover.effects(Reason.Role.REPLY, replies));
        int again = best.moves(SOON + 1).indexOf(replies.move(0));
        if (again % 2 == 1) {
            List<Reason> anyway = prover.effects(Reason.Role.REPLY, best.from(again));
            effects.removeIf(found -> Effects.has(anyway, found.effect()));
        }
        return effects.stream()
                .filter(found -> switch (found.effect()) {
                    case THREATENS_MATE, THREATENS, ATTACKS, CHASES, CHECKS, REMOVES_GUARD, BREAKS_SOLDIERS -> true;
                    case PINS, INVADES, TAKES_FILE, SHUTS_CHARIOT, AIMS_AT_PALACE, BLOCKS -> true;
                    case TRADES -> isBadTrade(side, best);
                    case PREPARES -> isOnePiecesPlan(replies) && !hasFollowUp(best, replies);
                    // What the opponent does for its own pieces is no threat.
                    default -> false;
                })
                .filter(found ->
                        fits(found, replies) && !(replies.loses(found.subject()) && isLostAnyway(found.subject())))
                .findFirst();
    }

    /** Whether the piece that begins a line goes on to make the move that it prepares. */
    private static boolean isOnePiecesPlan(PlayedLine line) {
        return FollowUps.find(line).stream().anyMatch(index -> line.mover(index).equals(line.mover(0)));
    }

    /** Whether a line has the move that another one prepares. */
    private static boolean hasFollowUp(PlayedLine line, PlayedLine preparing) {
        return FollowUps.find(preparing).stream()
                .anyMatch(index -> line.moves(line.horizon()).contains(preparing.move(index)));
    }

    /** @param piece where it stands after the played move */
    private boolean isLostAnyway(PieceAt piece) {
        return piece.side() == side && best.loses(played.origin(1, piece.point()));
    }

    /** Whether the score comes back once the replying piece must stay where it is. */
    private boolean replyMatters() throws IOException {
        Point from = replies.move(0).from();
        return prover.without(lines.after(), move -> move.from().equals(from))
                .filter(line ->
                        isMuch(3 * (-line.score().value() - lines.played().value()) / 2))
                .isPresent();
    }

    /** A quiet move that the played line makes soon after was not missed, and what a move saves or takes is a tactic's. */
    private boolean canBeTheCause(Reason purpose) {
        Effect effect = purpose.effect();
        boolean comesLater = !effect.isForcing() && played.moves(SOON + 2).contains(best.move(0));
        return switch (effect) {
            case PREVENTS, GUARDS, BUILDS_PALACE, TAKES, ESCAPES, PROTECTS -> false;
            case TRADES -> isBadTrade(side.opponent(), played);
            case PREPARES -> !comesLater && !hasFollowUp(played, best);
            default ->
                !comesLater
                        && (effect.isForcing()
                                || (best.taken(0).isEmpty() && !lines.before().inCheck() && best.checks(1) == 0));
        };
    }

    /**
     * Whether an effect suits the loss, and comes to something in its line. Most positions have a check or an attack that
     * is simply answered.
     */
    private boolean fits(Reason reason, PlayedLine line) {
        if (!lines.isClear() && !speaksForItself(reason)) {
            return false;
        }
        // An effect that wins nothing explains no blunder.
        boolean modest = lines.chanceLost() < Comparison.BLUNDER;
        return switch (reason.effect()) {
            case THREATENS_MATE, EXPOSES_GENERAL, REMOVES_GUARD, PASSES -> true;
            case THREATENS, ATTACKS, CHASES -> modest && reason.subject().kind() != PieceKind.SOLDIER && !isSharp();
            case PINS -> !isSharp();
            case CHECKS -> line.taken(1).isEmpty() && line.checks(SOON + 2) > 1;
            case AIMS_AT_PALACE -> modest && line.checks(1) == 0 && line.checks(SOON) > 0 && !isSharp();
            case PREPARES, TRADES, RETURNS, CHECKS_IN_VAIN -> modest;
            default -> modest && !isSharp() && lines.cost() <= PieceKind.SOLDIER.points();
        };
    }

    /** Whether a player can see the harm on the board. The other effects are only what the engine's line does. */
    private boolean speaksForItself(Reason reason) {
        return switch (reason.role()) {
            case PLAYED -> reason.effect() != Effect.SPLITS_SOLDIERS;
            case REPLY ->
                Set.of(Effect.THREATENS_MATE, Effect.CHASES, Effect.INVADES, Effect.TRADES, Effect.REMOVES_GUARD)
                        .contains(reason.effect());
            case BETTER -> false;
        };
    }

    /** Whether the played line begins with a fight, beside which a quiet effect is not what matters. */
    private boolean isSharp() {
        return replies.hasFight(-1, 3);
    }

    private Optional<Reason> bikjang() throws IOException {
        Optional<Reason> called = Effects.gains(Reason.Role.REPLY, replies).stream()
                .filter(found -> found.effect() == Effect.BIKJANG)
                .findFirst();
        return called.isPresent() && replyMatters() ? called : Optional.empty();
    }

    /** Whether a trade in one line costs a side that is behind by three points or more, and the other line has none. */
    private boolean isBadTrade(Side behind, PlayedLine other) {
        // In the middle of an exchange the points are not yet what they will be.
        GameState state = played.before(Math.min(played.size(), played.settled(1)));
        return state.points(behind.opponent()) - state.points(behind) >= PieceKind.ELEPHANT.points()
                && IntStream.range(0, 3).allMatch(index -> other.taken(index).isEmpty());
    }

    private boolean isMuch(int score) {
        return score >= LEAST_SCORE && lines.isMuch(score);
    }
}
