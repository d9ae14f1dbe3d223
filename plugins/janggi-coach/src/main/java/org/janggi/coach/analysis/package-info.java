/** The Analysis window, which follows the board. */
@NullMarked
package org.janggi.coach.analysis;

import org.jspecify.annotations.NullMarked;
