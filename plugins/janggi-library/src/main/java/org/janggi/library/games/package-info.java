/** The Games window. */
@NullMarked
package org.janggi.library.games;

import org.jspecify.annotations.NullMarked;
