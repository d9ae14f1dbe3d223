/** Time controls and clocks, as immutable values. Only the caller reads the time. */
@NullMarked
package org.janggi.engine.clock;

import org.jspecify.annotations.NullMarked;
