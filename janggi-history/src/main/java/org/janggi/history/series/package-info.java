/** The Series window: today's tally and games. */
@NullMarked
package org.janggi.history.series;

import org.jspecify.annotations.NullMarked;
