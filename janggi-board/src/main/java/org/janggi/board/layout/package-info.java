/** What the board's views share to fill a window of any size. */
@NullMarked
package org.janggi.board.layout;

import org.jspecify.annotations.NullMarked;
