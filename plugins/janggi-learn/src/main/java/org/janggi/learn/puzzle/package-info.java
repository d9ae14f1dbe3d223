/** Which puzzle comes next, and the mistakes that a learner's reviewed games hold. */
@NullMarked
package org.janggi.learn.puzzle;

import org.jspecify.annotations.NullMarked;
