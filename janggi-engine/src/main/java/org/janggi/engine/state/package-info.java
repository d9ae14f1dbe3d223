/** The session's implementation: an immutable state, and the one object that replaces it. */
@NullMarked
package org.janggi.engine.state;

import org.jspecify.annotations.NullMarked;
