package org.janggi.engine.table;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
record PlayerSeat(Match match, Side side, Consumer<UnaryOperator<Match>> answers) implements Seat {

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
            answers.accept(now -> now.play(move));
        }
    }

    @Override
    public void answer(boolean accept) {
        proposal().ifPresent(asked -> answers.accept(now -> asked.equals(now.proposal()) ? now.answer(accept) : now));
    }

    @Override
    public void offerDraw() {
        answers.accept(now -> now.proposal() == null ? now.propose(new Proposal(side, Proposal.Kind.DRAW)) : now);
    }

    @Override
    public void resign() {
        answers.accept(now -> now.resign(side));
    }
}
