/** Starts other than the usual one: handicaps, the position editor, and playing on from a position. */
@NullMarked
package org.janggi.board.position;

import org.jspecify.annotations.NullMarked;
