/** The Games window, with import and export. */
@NullMarked
package org.janggi.library.games;

import org.jspecify.annotations.NullMarked;
