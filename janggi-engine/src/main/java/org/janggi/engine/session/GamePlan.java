package org.janggi.engine.session;

import org.janggi.engine.rules.Position;
import org.janggi.engine.rules.RuleSet;
import org.janggi.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** The choices that start a game. Immutable. */
public final class GamePlan {
    private final RuleSet rules;
    private final Entrant cho;
    private final Entrant han;
    private final @Nullable Position start;

    private GamePlan(RuleSet rules, Entrant cho, Entrant han, @Nullable Position start) {
        this.rules = rules;
        this.cho = cho;
        this.han = han;
        this.start = start;
    }

    public static GamePlan of(RuleSet rules, Entrant cho, Entrant han) {
        return new GamePlan(rules, cho, han, null);
    }

    /** The same game from a given position, in place of the entrants' setups. */
    public GamePlan from(Position position) {
        return new GamePlan(rules, cho, han, position);
    }

    /** The same game with each entrant, and their setup, on the other side. */
    public GamePlan swapped() {
        return new GamePlan(rules, han, cho, start);
    }

    public RuleSet rules() {
        return rules;
    }

    public Entrant entrant(Side side) {
        return side == Side.CHO ? cho : han;
    }

    public Position startPosition() {
        return start != null ? start : Position.start(cho.setup(), han.setup());
    }
}
