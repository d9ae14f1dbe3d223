/** Judges each move of a game, and keeps the findings in its notes. No Swing. */
@NullMarked
package org.janggi.tactics.review;

import org.jspecify.annotations.NullMarked;
