/** The title view, where a game's choices are made. */
@NullMarked
package org.janggi.board.setup;

import org.jspecify.annotations.NullMarked;
