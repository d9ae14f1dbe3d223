/** The History window: the moves of the game on view. */
@NullMarked
package org.janggi.history.moves;

import org.jspecify.annotations.NullMarked;
