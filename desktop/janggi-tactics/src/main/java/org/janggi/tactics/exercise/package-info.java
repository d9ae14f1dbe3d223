/** Problems as data, how they are found, and the one way of solving them on the board. */
@NullMarked
package org.janggi.tactics.exercise;

import org.jspecify.annotations.NullMarked;
