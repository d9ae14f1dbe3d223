package org.janggi.tactics.causes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;

/** What the best move does that the played one does not. */
final class Purposes {
    private final Comparison lines;
    private final PlayedLine best;
    private final PlayedLine played;
    private final Move move;
    private final List<Reason> found;

    Purposes(Prover prover, Comparison lines) throws IOException {
        this.lines = lines;
        best = lines.bestLine();
        played = lines.wholePlayedLine();
        move = best.move(0);
        found = new ArrayList<>(prover.effects(Reason.Role.BETTER, best));
        List<Reason> anyway = Effects.gains(Reason.Role.BETTER, played);
        found.removeIf(aim -> anyway.contains(aim)
                || (aim.subject().equals(best.mover(0)) && !aim.effect().saves() && Effects.has(anyway, aim.effect())));
        // The same post for a like piece is not what was missed.
        found.removeIf(aim ->
                aim.effect() == Effect.ADVANCES && move.to().equals(lines.move().to()));
        found.removeIf(aim -> aim.effect().isForcing() && best.wins(aim.subject()) && played.loses(aim.subject()));
        if (!move.isPass() && best.mover(0).kind().staysInPalace() && lines.isCheckedOnlyAfterTheMove()) {
            found.add(new Reason(Reason.Role.BETTER, Effect.SHELTERS_GENERAL, best.mover(0)));
        }
        if (preventsReply()) {
            found.add(new Reason(Reason.Role.BETTER, Effect.PREVENTS, played.mover(1)));
        }
        found.sort(Comparator.comparing(Reason::effect));
    }

    /** The most telling first. */
    List<Reason> all() {
        return List.copyOf(found);
    }

    /** The purpose to tell where the fault is not a danger that the best move had to meet. */
    Optional<Reason> first() {
        return first(aim -> switch (aim.effect()) {
            case PREVENTS, TAKES -> false;
            case AIMS_AT_PALACE -> best.checks(best.horizon()) > 0;
            case BUILDS_PALACE -> lines.before().position().turn() <= Effects.OPENING_TURNS;
            case GUARDS -> best.taken(0).isEmpty() && !aim.subject().kind().staysInPalace();
            case ESCAPES, UNBLOCKS, BLOCKS, GIVES_SCREEN, TAKES_FILE, FREES_CHARIOT, ADVANCES, DEVELOPS ->
                best.taken(0).isEmpty();
            default -> true;
        });
    }

    /**
     * How the best move deals with the danger to a piece. Beside that, a smaller aim would only distract.
     *
     * @param target where it stands after the played move
     * @param threatened whether the danger was there before the played move
     */
    Optional<Reason> against(PieceAt target, boolean threatened) {
        PieceAt piece = played.origin(1, target.point());
        if (piece.kind() == PieceKind.GENERAL) {
            return Optional.of(new Reason(Reason.Role.BETTER, Effect.STOPS_MATE, piece))
                    .filter(aim -> lines.best().score().value() > -Score.DECISIVE);
        }
        Optional<Reason> saving =
                first(aim -> aim.effect().saves() && aim.subject().equals(piece));
        boolean walkedIn = piece.point().equals(lines.move().from())
                && AttackMap.of(lines.before()).bestCapture(piece.point()).isEmpty();
        if (saving.isPresent() || walkedIn) {
            return saving.or(this::first);
        }
        if (best.loses(piece)) {
            return first(aim -> aim.effect().isForcing() || aim.effect() == Effect.TRADES);
        }
        if (move.from().equals(piece.point()) && !move.isPass()) {
            return Optional.of(new Reason(Reason.Role.BETTER, Effect.EVADES, piece));
        }
        boolean takenByLesser =
                played.victim(1).equals(Optional.of(piece)) && played.mover(1).worth() < piece.worth();
        Optional<Reason> answer = first(aim -> aim.effect() == Effect.PREVENTS
                || (aim.effect() == Effect.GUARDS && aim.subject().equals(piece) && !takenByLesser)
                || (aim.effect().isForcing() && aim.subject().worth() >= piece.worth()));
        return threatened
                ? answer.or(() -> Optional.of(new Reason(Reason.Role.BETTER, Effect.KEEPS, piece)))
                : answer.or(() -> first().filter(aim -> !takenByLesser || aim.effect() != Effect.GUARDS));
    }

    private Optional<Reason> first(Predicate<Reason> wanted) {
        return found.stream().filter(wanted).findFirst();
    }

    /** Whether the reply is not possible after the best move, or loses the piece, and can be made after a pass. */
    boolean preventsReply() {
        if (played.size() < 2 || played.move(1).isPass() || !AttackMap.hasBothGenerals(best.before(1))) {
            return false;
        }
        Move reply = played.move(1);
        AttackMap before = AttackMap.of(lines.before());
        AttackMap then = AttackMap.of(best.before(1));
        return before.allows(reply)
                && before.gain(reply) >= 0
                && !move.to().equals(reply.from())
                && !move.from().equals(reply.to())
                && (!then.allows(reply) || then.gain(reply) < 0);
    }
}
