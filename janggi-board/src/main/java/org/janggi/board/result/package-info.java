/** The overlay at the end of a game. */
@NullMarked
package org.janggi.board.result;

import org.jspecify.annotations.NullMarked;
