/** How the player wants the board shown. */
@NullMarked
package org.janggi.board.options;

import org.jspecify.annotations.NullMarked;
