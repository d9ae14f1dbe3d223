/** The Analysis window, which follows the board. */
@NullMarked
package org.janggi.computer.live;

import org.jspecify.annotations.NullMarked;
