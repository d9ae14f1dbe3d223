/** Judges each move of a game, and keeps the findings in its notes. No Swing. */
@NullMarked
package org.janggi.computer.review;

import org.jspecify.annotations.NullMarked;
