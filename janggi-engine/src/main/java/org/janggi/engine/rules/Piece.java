package org.janggi.engine.rules;

/** A kind of piece in one side's colour. */
public record Piece(Side side, PieceKind kind) {}
