package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import org.janggi.engine.analysis.Score;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Side;

/**
 * Why a move is worse than the best one.
 *
 * @param allowed what the opponent wins by the best reply, if that is the move's fault
 * @param missed what the best move would have won, and this one does not
 * @param reason the fault of a move that neither loses nor misses a piece, or the mate that a winning reply threatens
 * @param purpose what the best move is for
 * @param threatened whether a search after a pass had the opponent make the same reply
 */
public record Diagnosis(
        Comparison lines,
        Optional<Tactic> allowed,
        Optional<Tactic> missed,
        Optional<Reason> reason,
        Optional<Reason> purpose,
        boolean threatened) {

    /** What the two lines show without a search. {@link Prover} finds more, and tests it. */
    public static Diagnosis of(Comparison lines) {
        Optional<Tactic> found = lines.missed();
        Optional<Tactic> allowed = lines.allowed()
                .filter(tactic ->
                        found.filter(chance -> outweighs(chance, tactic, lines)).isEmpty());
        // Beside a loss, only a plain chance is worth telling, and beside a mate none.
        Optional<Tactic> missed = found.filter(chance -> allowed.isEmpty()
                || (chance.isPlain()
                        && (chance.motif() == Motif.HANGING
                                || lines.spoils(chance, true).gain() >= PieceKind.SOLDIER.points())
                        && allowed.get().motif().cause() != Cause.MATE));
        if (allowed.isPresent() || missed.isPresent()) {
            return of(lines, allowed, missed);
        }
        Optional<Tactic> lost = MaterialWins.allowed(lines).filter(win -> MaterialWins.explains(win, lines));
        Optional<Tactic> greater = MaterialWins.missed(lines)
                .filter(win -> MaterialWins.explains(win, lines)
                        && win.stake() > lost.map(Tactic::stake).orElse(0));
        return of(lines, lost.filter(win -> greater.isEmpty()), greater);
    }

    static Diagnosis of(Comparison lines, Optional<Tactic> allowed, Optional<Tactic> missed) {
        return new Diagnosis(lines, allowed, missed, Optional.empty(), Optional.empty(), false);
    }

    /** A direct loss counts as the cause whatever else the move misses, short of a mate. */
    private static boolean outweighs(Tactic chance, Tactic loss, Comparison lines) {
        if (chance.motif() == Motif.HANGING && !loss.isPlain() && loss.winnersMoves() > 2) {
            return true;
        }
        if (chance.stake() <= loss.stake()) {
            return false;
        }
        return !loss.isPlain()
                || loss.stake() < PieceKind.HORSE.points()
                || (chance.motif().cause() == Cause.MATE && lines.played().value() > 0);
    }

    /** The state that the move led to. */
    public GameState after() {
        return lines.after();
    }

    /** The tactic that is the cause: what the move allows, and only failing that what it misses. */
    public Optional<Tactic> tactic() {
        return allowed.or(() -> missed);
    }

    public Cause cause() {
        return tactic().map(tactic -> tactic.motif().cause())
                .or(() -> reason.map(found -> found.effect().cause()))
                .orElse(Cause.POSITION);
    }

    /** Whether more can be said than that the position got worse. */
    public boolean isExplained() {
        return cause() != Cause.POSITION
                || ending().isPresent()
                || missedEnding().isPresent();
    }

    public boolean isMissedChance() {
        return allowed.isEmpty() && missed.isPresent();
    }

    /** Whether the fault lies in the move that was not played, so that to tell it gives the answer away. */
    public boolean isOmission() {
        return isMissedChance()
                || reason.filter(found -> found.role() == Reason.Role.BETTER).isPresent();
    }

    /** Such as {@code hanging} or {@code missed-fork}. */
    public String id() {
        return (isMissedChance() || (isOmission() && cause() == Cause.PIN) ? "missed-" : "") + cause().id();
    }

    /** The piece at stake. */
    public Optional<PieceKind> piece() {
        return tactic().map(tactic -> tactic.target().kind());
    }

    /** The points of pieces that the tactic wins, or 0. */
    public int points() {
        return tactic().map(tactic -> lines.spoils(tactic, isMissedChance()).gain())
                .orElse(0);
    }

    /** The moves that show the cause: from before the move for an {@linkplain #isOmission() omission}, else from after it. */
    public List<Move> demonstration() {
        List<Move> whole = isOmission() ? lines.best().moves() : lines.replies();
        PlayedLine line = isOmission() ? lines.bestLine() : lines.playedLine();
        int least = tactic().map(tactic -> tactic.line().size()).orElse(3);
        return whole.subList(0, Math.min(whole.size(), ending().isPresent() ? whole.size() : line.settled(least)));
    }

    /** How the best line wins or draws the game by a rule other than mate, if the score bears that out. */
    Optional<Outcome> missedEnding() {
        PlayedLine best = lines.bestLine();
        return provedEnding(best, lines.best().score().value())
                .filter(outcome -> Tactics.mate(best).isEmpty());
    }

    /** How the replies end the game against the mover by a rule other than mate, if the score bears that out. */
    Optional<Outcome> ending() {
        return provedEnding(lines.playedLine(), -lines.played().value()).filter(outcome -> tactic().isEmpty());
    }

    /** @param score for the side that begins the line, which must win or draw by it */
    private static Optional<Outcome> provedEnding(PlayedLine line, int score) {
        Side side = line.before(0).sideToMove();
        return line.end()
                .outcome()
                .filter(outcome ->
                        outcome.winner() == null ? score == 0 : outcome.winner() == side && score >= Score.DECISIVE);
    }
}
