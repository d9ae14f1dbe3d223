/** The board's sections of the settings dialog, and what keeps the drawing in step with them. */
@NullMarked
package org.janggi.board.looks;

import org.jspecify.annotations.NullMarked;
