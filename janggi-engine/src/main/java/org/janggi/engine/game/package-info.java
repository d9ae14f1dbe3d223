/** A game as an immutable value: a tree of moves, and cursors into it. */
@NullMarked
package org.janggi.engine.game;

import org.jspecify.annotations.NullMarked;
