/** Pictures of a position and animations of a game. */
@NullMarked
package org.janggi.board.export;

import org.jspecify.annotations.NullMarked;
