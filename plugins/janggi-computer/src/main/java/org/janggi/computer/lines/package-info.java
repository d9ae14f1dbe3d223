/** The engine's lines of play, in words and as variations of a game. */
@NullMarked
package org.janggi.computer.lines;

import org.jspecify.annotations.NullMarked;
