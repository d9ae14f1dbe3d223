/** The session's implementation: an immutable table, and the one object that replaces it. */
@NullMarked
package org.janggi.engine.table;

import org.jspecify.annotations.NullMarked;
