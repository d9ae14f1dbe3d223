/** What each learner has done, and the files that keep it. */
@NullMarked
package org.janggi.learn.progress;

import org.jspecify.annotations.NullMarked;
