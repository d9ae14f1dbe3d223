/** The sounds of a game: when they are due, how they are made, and how they reach the speaker. */
@NullMarked
package org.janggi.board.sound;

import org.jspecify.annotations.NullMarked;
