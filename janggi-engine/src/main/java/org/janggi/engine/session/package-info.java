/** The session that views find in the Lookup, the commands that it takes and the snapshots that it gives. */
@NullMarked
package org.janggi.engine.session;

import org.jspecify.annotations.NullMarked;
