/** Lessons, puzzles and collections of problems. */
@NullMarked
package org.janggi.learn;

import org.jspecify.annotations.NullMarked;
