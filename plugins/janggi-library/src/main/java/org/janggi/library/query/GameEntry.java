package org.janggi.library.query;

/**
 * A game as the index knows it.
 *
 * @param id its place in the catalogue, from 0
 */
public record GameEntry(int id, GameSource source, GameStatus status, Details details) {}
