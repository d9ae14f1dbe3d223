/** What a screen reader is told, and the order in which Tab goes. */
@NullMarked
package org.janggi.board.access;

import org.jspecify.annotations.NullMarked;
