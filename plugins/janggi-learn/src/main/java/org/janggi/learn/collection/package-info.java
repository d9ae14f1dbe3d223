/** Collections of problems, as PGN files that a teacher can send. */
@NullMarked
package org.janggi.learn.collection;

import org.jspecify.annotations.NullMarked;
