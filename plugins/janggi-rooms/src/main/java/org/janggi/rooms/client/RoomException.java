package org.janggi.rooms.client;

/** Carries a {@link RoomProblem} to whoever tells the player. */
public final class RoomException extends Exception {
    private final RoomProblem problem;

    RoomException(RoomProblem problem) {
        super(problem.name());
        this.problem = problem;
    }

    public RoomProblem problem() {
        return problem;
    }
}
