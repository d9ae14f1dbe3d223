/** Files of games: their character sets, the choice of a format, and saving into them. */
@NullMarked
package org.janggi.engine.formats;

import org.jspecify.annotations.NullMarked;
