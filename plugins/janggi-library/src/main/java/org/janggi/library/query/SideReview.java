package org.janggi.library.query;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Game;
import org.janggi.engine.rules.Side;
import org.janggi.tactics.review.Review;
import org.janggi.tactics.review.ReviewNotes;

/**
 * The coach's review of one side's moves in a game.
 *
 * @param accuracy in percent
 * @param causes the number of mistakes and blunders with each cause
 */
public record SideReview(Side side, double accuracy, Map<MistakeKind, Integer> causes) {

    static List<SideReview> allIn(Game game) {
        Review review = ReviewNotes.read(game);
        if (review.moves().isEmpty()) {
            return List.of();
        }
        List<SideReview> sides = new ArrayList<>();
        for (Side side : Side.values()) {
            Map<MistakeKind, Integer> causes = new EnumMap<>(MistakeKind.class);
            review.causes(side).forEach(mistake -> causes.merge(MistakeKind.of(mistake), 1, Integer::sum));
            review.accuracy(side).ifPresent(accuracy -> sides.add(new SideReview(side, accuracy, causes)));
        }
        return sides;
    }
}
