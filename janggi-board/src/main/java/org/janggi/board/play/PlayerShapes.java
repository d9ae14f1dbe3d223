package org.janggi.board.play;

import java.util.ArrayList;
import java.util.List;
import org.janggi.engine.game.Notes;
import org.janggi.engine.game.Shape;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.session.Session;
import org.janggi.engine.session.Snapshot;
import org.jspecify.annotations.Nullable;
import org.openide.util.lookup.ServiceProvider;

/**
 * The player's arrows and circles. In a review they are notes of the game. In a running game or an exercise they are
 * kept here, until the position changes. It is in the default Lookup, so that an exported picture has them.
 */
@ServiceProvider(service = PlayerShapes.class)
public final class PlayerShapes {
    private List<Shape> temporary = List.of();
    private @Nullable GameState drawnOn;

    public List<Shape> shapes(Snapshot snapshot) {
        if (snapshot.study().isPresent()) {
            return notes(snapshot).shapes();
        }
        return snapshot.state().equals(drawnOn) ? temporary : List.of();
    }

    /** Adds a shape, gives the one in its place another tint, or removes it if it is the same. */
    void toggle(Session session, Shape drawn) {
        Snapshot snapshot = session.snapshot();
        List<Shape> shapes = new ArrayList<>(shapes(snapshot));
        boolean again = shapes.contains(drawn);
        shapes.removeIf(shape -> shape.from().equals(drawn.from()) && shape.to().equals(drawn.to()));
        if (!again) {
            shapes.add(drawn);
        }
        if (snapshot.study().isPresent()) {
            session.annotate(notes(snapshot).withShapes(shapes));
        } else {
            temporary = List.copyOf(shapes);
            drawnOn = snapshot.state();
        }
    }

    void clearTemporary() {
        drawnOn = null;
    }

    private static Notes notes(Snapshot snapshot) {
        return snapshot.game().nodeAt(snapshot.cursor()).notes();
    }
}
