/** Small Swing parts that the views share. */
@NullMarked
package org.janggi.board.ui;

import org.jspecify.annotations.NullMarked;
