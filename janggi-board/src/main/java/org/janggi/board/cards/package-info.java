/** The player cards. */
@NullMarked
package org.janggi.board.cards;

import org.jspecify.annotations.NullMarked;
