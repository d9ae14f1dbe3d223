/** What a learner is set on the board, what comes of it, and what follows. */
@NullMarked
package org.janggi.learn.practice;

import org.jspecify.annotations.NullMarked;
