package org.janggi.engine.state;

import java.util.Optional;
import java.util.function.Consumer;
import org.janggi.engine.clock.Clocks;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Side;
import org.janggi.engine.session.Proposal;
import org.janggi.engine.spi.Seat;

/**
 * A seat at one revision of a match.
 *
 * @param answers applies a change on the session's thread, unless the game has moved on
 */
record PlayerSeat(Match match, Side side, Consumer<Change> answers) implements Seat {
    interface Change {
        Match apply(Match present, long now);
    }

    @Override
    public Optional<Clocks> clocks() {
        return Optional.ofNullable(match.clocks());
    }

    @Override
    public Game game() {
        return match.game();
    }

    @Override
    public Optional<Proposal> proposal() {
        return Optional.ofNullable(match.proposal()).filter(proposal -> proposal.from() != side);
    }

    @Override
    public void play(Move move) {
        if (isToMove() && game().end().refusal(move).isEmpty()) {
            answers.accept((present, now) -> present.isPaused() ? present : present.play(move, now));
        }
    }

    @Override
    public void answer(boolean accept) {
        proposal()
                .ifPresent(asked -> answers.accept(
                        (present, now) -> asked.equals(present.proposal()) ? present.answer(accept, now) : present));
    }

    @Override
    public void offerDraw() {
        answers.accept((present, now) ->
                present.proposal() == null ? present.propose(new Proposal(side, Proposal.Kind.DRAW)) : present);
    }

    @Override
    public void resign() {
        answers.accept((present, now) -> present.resign(side, now));
    }
}
