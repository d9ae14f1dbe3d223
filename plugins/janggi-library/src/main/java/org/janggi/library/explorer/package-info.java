/** The Explorer window: what the library's games did in the position on the board. */
@NullMarked
package org.janggi.library.explorer;

import org.jspecify.annotations.NullMarked;
