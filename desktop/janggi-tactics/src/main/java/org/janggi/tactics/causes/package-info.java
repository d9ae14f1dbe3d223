/** Finds on the board why a line of play wins something, and says so in plain words. */
@NullMarked
package org.janggi.tactics.causes;

import org.jspecify.annotations.NullMarked;
