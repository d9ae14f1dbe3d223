/** The Games window, with import and export. */
@NullMarked
package org.janggi.history.games;

import org.jspecify.annotations.NullMarked;
