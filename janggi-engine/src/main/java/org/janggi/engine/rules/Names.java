package org.janggi.engine.rules;

import org.openide.util.NbBundle;

/** The names of sides and pieces in the player's language. */
public final class Names {
    private Names() {}

    public static String of(Side side) {
        return NbBundle.getMessage(Names.class, side.name());
    }

    public static String of(PieceKind kind) {
        return NbBundle.getMessage(Names.class, kind.name());
    }

    /** Such as "Cho general". */
    public static String of(Piece piece) {
        return NbBundle.getMessage(Names.class, "piece", of(piece.side()), of(piece.kind()));
    }
}
